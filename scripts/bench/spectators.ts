// The whole server with a thousand spectators at one match, beside a bare Socket.IO room that is sent the same frames.
import { setTimeout as rest } from "node:timers/promises";
import type { Frame } from "@formicary/protocol";
import { TICKS_PER_SECOND } from "@formicary/protocol/colony";
import { connect, createMatch } from "@formicary/sdk";
import type { Served } from "../soak/served.ts";
import { Crowd, spectate } from "./kit/crowd.ts";
import { note, sum, verdict, whole } from "./kit/figures.ts";
import { gaugesOf, type Page, withServer } from "./kit/serving.ts";
import { supercolonyOf } from "./kit/workloads.ts";
import { type BareRoom, serveBareRoom, startBareRoom, type Tape } from "./peers/bare-room.ts";

const SPECTATORS = Number(process.argv[2] ?? 1000);
const ANTS = 5000;
/** The first of them only warms both up. */
const ROUNDS = 4;
const ROUND_SECONDS = 10;
const ROOM_FOR_ALL = ["--max-people", "2000", "--max-connections", "2000"];

interface Round {
  tape: Tape;
  ticks: number;
  ours: { cpuMs: number; frames: number };
  bare: { cpuMs: number; frames: number };
}

/** The match is paused while the peer has its turn. */
async function playRound(
  server: Served,
  host: Page,
  ours: Crowd,
  room: BareRoom,
  bare: Crowd,
): Promise<Round> {
  [ours.frames, bare.frames] = [0, 0];
  const tape: Tape = [];
  const before = await gaugesOf(server);
  const record = (frame: Frame): number => tape.push({ atMs: performance.now() - before.atMs, frame });
  ours.sockets[0].on("frame", record);
  await host.pace({ paused: false });
  await rest(ROUND_SECONDS * 1000);
  await host.pace({ paused: true });
  await rest(500);
  const after = await gaugesOf(server);
  ours.sockets[0].off("frame", record);
  const bareCpuMs = await room.broadcast(tape);
  return {
    tape,
    ticks: tape[tape.length - 1].frame.tick - tape[0].frame.tick + 1,
    ours: { cpuMs: after.cpuMs - before.cpuMs, frames: ours.frames },
    bare: { cpuMs: bareCpuMs, frames: bare.frames },
  };
}

function report(rounds: Round[]): void {
  const total = (of: (round: Round) => number): number => sum(rounds.map(of));
  const seconds = rounds.length * ROUND_SECONDS;
  const [ours, bare] = [total(({ ours }) => ours.cpuMs), total(({ bare }) => bare.cpuMs)];
  // A server that skipped frames or ticks would seem the cheaper for it.
  const delivered = total(({ ours }) => ours.frames) / total(({ bare }) => bare.frames);
  const rate = total(({ ticks }) => ticks) / seconds;
  verdict(
    ours / bare <= 1.5 && Math.abs(delivered - 1) < 0.01 && rate > 0.95 * TICKS_PER_SECOND,
    `${whole(SPECTATORS)} spectators at no more than 1.5× the CPU of a bare room`,
    `${(ours / bare).toFixed(2)}×; ${whole(ours / seconds)} ms a second beside ${whole(bare / seconds)} ms`,
  );
  note(
    `  by round: ${rounds.map(({ ours, bare }) => `${(ours.cpuMs / bare.cpuMs).toFixed(2)}×`).join(", ")}`,
  );
  const bytes = total(({ tape }) => sum(tape.map(({ frame }) => JSON.stringify(frame).length)));
  note(
    `  each got ${whole(total(({ tape }) => tape.length) / seconds)} frames and ${whole(bytes / seconds / 1000)} kB a second`,
  );
  note(
    `  ${rate.toFixed(1)} ticks a second, and ${(delivered * 100).toFixed(1)}% as many frames delivered as by the room`,
  );
}

async function compare(server: Served): Promise<void> {
  const { url } = server;
  const { id, hostToken } = await createMatch({ map: "watched", speed: 4 }, url);
  const host: Page = await connect({ url, match: id, hostToken });
  const [room, ours, bare] = [await startBareRoom(), new Crowd(), new Crowd()];
  try {
    // Meanwhile the ants leave their nests.
    await bare.gather(room.url, SPECTATORS);
    await host.pace({ speed: 1, paused: true });
    await ours.gather(url, SPECTATORS, (socket) => spectate(socket, id));
    const rounds: Round[] = [];
    while (rounds.length < ROUNDS) rounds.push(await playRound(server, host, ours, room, bare));
    report(rounds.slice(1));
  } finally {
    for (const part of [ours, bare, room, host]) part.close();
  }
}

if (process.send) serveBareRoom();
else await withServer({ maps: { watched: supercolonyOf(ANTS) }, flags: ROOM_FOR_ALL }, compare);
