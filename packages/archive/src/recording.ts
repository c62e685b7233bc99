import { type Batch, hashOf, type Match, type Passage } from "@formicary/engine";
import { LIMITS, type Programme, type Reel } from "@formicary/protocol";
import * as z from "zod";
import { orDamaged } from "./bad-file.ts";
import { seal, unseal } from "./envelope.ts";
import { MOST_UNPACKED_BYTES, pack, packJson, unpackJson } from "./packing.ts";
import { label, MOST_SETUP_BYTES, type StoredSetup, setupSchema, starter, tick } from "./shapes.ts";
import { packState } from "./state-bytes.ts";

const MOST_PASSAGE_TICKS = 30_000;

const headingSchema = z.object({
  game: label,
  rulesVersion: z.int().min(1),
  ticksPerSecond: z.number().min(0).max(1000),
  seats: z.array(starter.extend({ audience: label })).max(LIMITS.players),
  spectators: label,
  outcome: z.looseObject({ winners: z.array(label), reason: label }).optional(),
});
export type RecordingHeading = z.infer<typeof headingSchema>;

const partSchema = z.object({
  /** Each passage is its reels, then its log, and now and then a checkpoint of where that leads. */
  kind: z.enum(["reel", "log", "checkpoint"]),
  firstTick: tick,
  lastTick: tick,
  audience: label.optional(),
});

/** `bytes` is gzip, so a reel can be sent to a browser as it is. */
export type Part = z.infer<typeof partSchema> & { bytes: Uint8Array };

const rulingSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("cover"), seat: label, covered: z.boolean() }),
  z.object({ type: z.literal("addSeat"), name: label, ally: label.optional() }),
  z.object({ type: z.literal("conceal"), secret: setupSchema.shape.secret.unwrap() }),
]);
const entrySchema = z.union([
  z.object({ ruling: rulingSchema }),
  z
    .object({ seat: label.optional(), host: z.boolean(), command: z.unknown() })
    .transform(({ seat, host, command }) => ({ seat, host, command })),
]);
const logSchema = z.object({
  batches: z.array(z.object({ tick, commands: z.array(entrySchema) })),
  marks: z.array(z.object({ tick, seat: label, event: z.unknown() })),
  hash: label,
});
type Log = z.infer<typeof logSchema>;

export interface Recording extends RecordingHeading {
  setup: StoredSetup;
  parts: Part[];
}

/** As the match stands, so take it last. */
export function headingOf(match: Match): RecordingHeading {
  const { id, rulesVersion, ticksPerSecond } = match.game;
  const seats = match.lineup.map((facts) => ({ ...facts, audience: match.audience(facts.seat) }));
  const outcome = match.outcome && { ...match.outcome };
  return { game: id, rulesVersion, ticksPerSecond, seats, spectators: match.audience(undefined), outcome };
}

/** Hashes and compresses, which is the slow part of recording. */
export function partsOf({
  firstTick,
  lastTick,
  batches,
  marks,
  reels,
  state,
  isCheckpoint,
}: Passage): Part[] {
  const ticks = { firstTick, lastTick };
  const log: Log = { batches: batches.map(withoutSenders), marks, hash: hashOf(state) };
  return [
    ...[...reels].map(
      ([audience, frames]): Part => ({ kind: "reel", ...ticks, audience, bytes: pack(frames) }),
    ),
    { kind: "log", ...ticks, bytes: packJson(log) },
    ...(isCheckpoint
      ? [{ kind: "checkpoint" as const, firstTick: lastTick, lastTick, bytes: packState(state) }]
      : []),
  ];
}

/** A server's log also says who sent what under which number, and a recording is for anyone. */
function withoutSenders({ tick, commands }: Batch): Batch {
  return {
    tick,
    commands: commands.map((entry) =>
      "ruling" in entry
        ? { ruling: entry.ruling }
        : { seat: entry.seat, host: entry.host, command: entry.command },
    ),
  };
}

export function writeRecording({ setup, parts, ...heading }: Recording): Uint8Array {
  return seal("recording", {
    heading: { ...heading, parts: parts.map(({ bytes, ...part }) => part) },
    parts: [packJson(setup), ...parts.map(({ bytes }) => bytes)],
  });
}

/** Throws a `BadFile`. Only the setup is unpacked. */
export function readRecording(file: Uint8Array, mostBytes: number = MOST_UNPACKED_BYTES): Recording {
  const envelope = unseal("recording", file);
  return orDamaged("it lacks what a recording must have", () => {
    const [setup, ...rest] = envelope.parts;
    const { parts, ...heading } = headingSchema
      .extend({ parts: z.array(partSchema).min(1).length(rest.length) })
      .parse(envelope.heading);
    // Or a few bytes could ask for years of ticks.
    if (parts.some(({ firstTick, lastTick }) => lastTick - firstTick > MOST_PASSAGE_TICKS))
      throw new RangeError();
    return {
      ...heading,
      setup: setupSchema.parse(unpackJson(setup, Math.min(mostBytes, MOST_SETUP_BYTES))),
      parts: parts.map((part, place) => ({ ...part, bytes: rest[place] })),
    };
  });
}

export function readLog({ bytes }: Part, mostBytes: number = MOST_UNPACKED_BYTES): Log {
  return orDamaged("its commands cannot be read", () => logSchema.parse(unpackJson(bytes, mostBytes)));
}

export function readReel({ bytes }: Part, mostBytes: number = MOST_UNPACKED_BYTES): Reel {
  return unpackJson(bytes, mostBytes) as Reel;
}

/** It needs no game, so it outlives any change to the rules. */
export function programmeOf({ setup, parts, ...heading }: Recording, mostBytes?: number): Programme {
  return {
    ...heading,
    map: setup.map.name,
    seed: setup.seed,
    firstTick: parts[0].firstTick,
    lastTick: parts[parts.length - 1].lastTick,
    marks: parts.flatMap((part) => (part.kind === "log" ? readLog(part, mostBytes).marks : [])),
    reels: parts.flatMap(({ kind, audience = "", firstTick, lastTick }) =>
      kind === "reel" ? { audience, firstTick, lastTick } : [],
    ),
  };
}
