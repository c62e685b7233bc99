import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as rest } from "node:timers/promises";
import { between, chance, seededRandom } from "@formicary/engine";
import { connect, createMatch } from "@formicary/sdk";
import { audit, Player, until } from "./audit.ts";
import { type Finding, mapOf } from "./runs.ts";
import { Served } from "./served.ts";

const SPEED = 4;
const FLAGS = ["--headless", "--speed", String(SPEED), "--max-connect-rate", "100000"];

export interface Toll {
  acknowledged: number;
  /** Commands that are missing from the record, or in it twice, or at another tick than was acknowledged. */
  misplaced: number;
  /** The most that a recovery fell short of what a client had seen, in real time. */
  mostLostSeconds: number;
  verdicts: string[];
  errors: unknown[];
}

/** Kills a server at seeded moments while people play a recorded sandbox and a duel on it, and counts the cost. */
export async function killOften(kills: number, seed: number): Promise<Toll> {
  const [folder, random] = [mkdtempSync(join(tmpdir(), "formicary-")), seededRandom(seed)];
  const server = await Served.at(folder, ...FLAGS);
  const players: Player[] = [];
  try {
    await server.start();
    players.push(...(await seatPlayers(server.url)));
    const connections = players.map(({ connection }) => connection);
    const areBack = (): boolean => connections.every(({ status }) => status === "connected");
    // Starting to record is no command, and is safe only from the next checkpoint.
    await server.stop();
    await server.start();
    await until(areBack);
    let mostLostTicks = 0;
    for (let kill = 0; kill < kills; kill++) {
      await rest(between(random, 0, 4000));
      await server.stop("SIGKILL");
      await until(() => connections.every(({ status }) => status !== "connected"));
      const seen = connections.map(({ roster, tick }) => ({ id: roster.match, tick }));
      // Some fall in the middle of a recovery.
      if (kill < kills - 1 && chance(random, 20)) {
        server.start();
        await rest(between(random, 500, 2000));
        await server.stop("SIGKILL");
        kill++;
      }
      const linesBefore = server.logged.length;
      await server.start();
      await until(areBack);
      const recovered = server.logged.slice(linesBefore).filter(({ msg }) => msg === "Match recovered");
      for (const { id, tick } of seen) {
        mostLostTicks = Math.max(
          mostLostTicks,
          tick - Number(recovered.find(({ match }) => match === id)?.tick),
        );
      }
    }
    await Promise.all(players.map((player) => player.stop()));
    const endings = await Promise.all([
      connections[0].ask("record", { on: false }),
      connections[1].command({ type: "surrender" }),
    ]);
    if (!endings.every(({ ok }) => ok)) throw new Error(JSON.stringify(endings));
    const audits = await Promise.all(players.map((player) => audit(player, server.url)));
    return {
      acknowledged: players.reduce((sum, { accepted }) => sum + accepted.size, 0),
      misplaced: audits.reduce((sum, { misplaced }) => sum + misplaced, 0),
      mostLostSeconds: mostLostTicks / (10 * SPEED),
      verdicts: audits.map(({ verdict }) => verdict),
      errors: server.logged.filter(({ level }) => Number(level) >= 40),
    };
  } catch (cause) {
    throw new Error(`The trial broke off. The server's last words:\n${server.log.slice(-3000)}`, { cause });
  } finally {
    for (const { connection } of players) connection.close();
    await Promise.all([...players.map((player) => player.stop()), server.stop("SIGKILL")]);
    rmSync(folder, { recursive: true, force: true });
  }
}

export async function kills(): Promise<Finding[]> {
  const { acknowledged, misplaced, mostLostSeconds, verdicts, errors } = await killOften(50, 1);
  return [
    {
      claim: "50 kills lose no acknowledged command",
      measured: `${misplaced} of ${acknowledged}`,
      holds: misplaced === 0,
    },
    {
      claim: "No kill loses over 5 s of play",
      measured: `${mostLostSeconds.toFixed(2)} s`,
      holds: mostLostSeconds <= 5,
    },
    {
      claim: "Each match equals a replay of its log",
      measured: verdicts.join(", "),
      holds: verdicts.every((verdict) => verdict === "verified"),
    },
    { claim: "The server logs no trouble", measured: JSON.stringify(errors), holds: errors.length === 0 },
  ];
}

async function seatPlayers(url: string): Promise<Player[]> {
  // On a slow machine its own time limit would come before the last kill.
  const map = { ...mapOf("duel"), timeLimit: 600 };
  const { id, hostToken } = await createMatch({ map, lobby: true, speed: SPEED }, url);
  const all = await Promise.all([
    connect({ url }),
    connect({ url, match: id, hostToken }),
    connect({ url, match: id }),
  ]);
  const [home, red, blue] = all;
  await Promise.all([home.sit(home.roster.seats[0]), red.sit("red"), blue.sit("blue")]);
  await Promise.all([home.ask("record", {}), blue.ask("ready", { ready: true })]);
  await red.ask("start", {});
  await Promise.all(all.map((connection) => connection.watch(["overview"])));
  await until(() => all.every(({ roster }) => roster.recording));
  return [new Player(home, 0), new Player(red, 0), new Player(blue, 1)];
}
