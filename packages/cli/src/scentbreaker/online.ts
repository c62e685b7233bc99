import { randomBytes } from "node:crypto";
import { type Answer, type Refusal, refuse } from "@formicary/protocol";
import { type Command, type Layers, SETTINGS, type TableFacts } from "@formicary/protocol/scentbreaker";
import {
  type Connection,
  type ConnectOptions,
  connect,
  createMatch,
  createResumeCode,
  enterResumeCode,
  RefusedError,
} from "@formicary/sdk";
import { BadInput } from "../bad-input.ts";
import { readServerLink } from "../server-link.ts";
import { printNote } from "../terminal.ts";
import { mapFrom, type PlayFlags, type Seat } from "./seat.ts";

type Table = Connection<Layers, Command>;

/** A command's answer can come before the frame that shows it. */
const FRAME_MS = 500;

/** `startWhenTold` resolves when the host of a lobby wants to begin. */
export async function sitOnline(
  link: string,
  flags: PlayFlags,
  startWhenTold: () => Promise<unknown>,
): Promise<Seat> {
  const { url, match } = readServerLink(link);
  const access = { password: flags.password, key: flags.key ?? randomBytes(18).toString("hex") };
  const place = await placeFor(url, match, flags, access);
  const table: Table = await connect({ url, ...place, name: flags.name, password: flags.password });

  let gone: Refusal | undefined;
  table.on("closed", (reason) => {
    gone = reason;
  });
  async function change(): Promise<void> {
    await new Promise<void>((resolve) => {
      const timer = setTimeout(() => finish(), FRAME_MS);
      const stop = table.on("frame", () => finish());
      function finish(): void {
        clearTimeout(timer);
        stop();
        resolve();
      }
    });
    if (gone) throw new RefusedError(gone);
  }

  try {
    await takeSeat(table, `${url}/m/${table.roster.match}`, startWhenTold);
    while (table.roster.lobby) await change();
    need(await table.watch(["table"]));
    while (!table.view("table")) await change();
  } catch (error) {
    table.close();
    throw error;
  }

  let latest = table.view("table")?.facts as TableFacts;
  const read = (): TableFacts => {
    // There is no view for a moment at the end, when everyone becomes a spectator.
    latest = table.view("table")?.facts ?? latest;
    return latest;
  };
  return {
    get facts(): TableFacts {
      return read();
    },
    async send(command): Promise<Refusal | undefined> {
      const { boards } = read();
      const answer = await table.command(command);
      if (!answer.ok) return answer.refusal;
      for (let waits = 0; waits < 3 && read().boards === boards; waits++) await change();
      return undefined;
    },
    change,
    async interrupt(): Promise<string[]> {
      const { code, personal } = await createResumeCode(
        { match: table.roster.match, token: table.token },
        url,
        access,
      );
      return [
        "To go on:",
        `  formicary scentbreaker --url ${url} --resume ${code}${personal ? ` --key ${access.key}` : ""}`,
      ];
    },
    close: () => table.close(),
  };
}

async function placeFor(
  url: string,
  match: string | undefined,
  flags: PlayFlags,
  access: { password?: string; key: string },
): Promise<ConnectOptions> {
  if (flags.resume !== undefined) {
    const { id, token, hostToken } = await enterResumeCode(flags.resume, url, access);
    return { match: id, token, hostToken };
  }
  if (match !== undefined) return { match };
  const ranked = flags.mode === "ranked";
  if (
    ranked &&
    Object.entries(SETTINGS).some(([name, { usual }]) => flags[name as keyof typeof SETTINGS] !== usual)
  )
    throw new BadInput(
      "error: A ranked game has the standard settings. Leave out --length, --scents and --attempts.",
    );
  const map = ranked ? undefined : mapFrom(flags, false);
  const { id, hostToken } = await createMatch(
    { game: "scentbreaker", map, ranked, lobby: true, listed: false },
    url,
    access,
  );
  return { match: id, hostToken };
}

async function takeSeat(table: Table, link: string, startWhenTold: () => Promise<unknown>): Promise<void> {
  const { game, lineup, people, lobby, host, pace } = table.roster;
  if (game !== "scentbreaker")
    throw new RefusedError(refuse("other-game", `That match is of the game "${game}".`));
  const isSeated = people.some(({ id, seat }) => id === table.person && seat !== undefined);
  const free = lineup.find(({ seat, closed }) => !closed && !people.some((person) => person.seat === seat));
  if (!isSeated && free) need(await table.sit(free.seat));
  else if (!isSeated) printNote("No seat is free, so you are watching.");

  if (host !== table.person) {
    if (lobby && (isSeated || free)) need(await table.ask("ready", { ready: true }));
    if (lobby) printNote("Waiting for the host to start.");
    return;
  }
  if (pace.paused) need(await table.pace({ paused: false }));
  while (table.roster.lobby) {
    if (lineup.length > 1) {
      printNote(
        `Friends can join at ${link}`,
        "Press Enter to start. The computer takes any seat that is still free.",
      );
      await startWhenTold();
    }
    const answer = await table.ask("start", {});
    if (answer.ok) return;
    if (answer.refusal.code !== "not-ready") need(answer);
    printNote(answer.refusal.message);
  }
}

function need(answer: Answer): void {
  if (!answer.ok) throw new RefusedError(answer.refusal);
}
