// The slow work on recordings. It runs in the threads of a `Packer`.
import {
  BadFile,
  damaged,
  type Part,
  partsOf,
  type Recording,
  readLog,
  readRecording,
  readReel,
  type Save,
  saveOf,
  takeOver,
  unpack,
} from "@formicary/archive";
import type { Passage } from "@formicary/engine";
import { findGame } from "@formicary/games";
import { type Limits, stated } from "../door/limits.ts";
import type { MarkedPart } from "./parts.ts";

export { writeRecording } from "@formicary/archive";

/** One part is held whole, here and in a browser. */
const MOST_PART_BYTES = 64 * 2 ** 20;
const MOST_PARTS = 20_000;
/** Every programme carries these. */
const MOST_MARK_BYTES = 2 ** 20;
/** Twice what lies between the checkpoints of a recording that Formicary made. */
const MOST_SECONDS_REPLAYED = 600;

export function packPassage(passage: Passage): MarkedPart[] {
  return partsOf(passage).map((part) => (part.kind === "log" ? { ...part, marks: passage.marks } : part));
}

/** Reads a stranger's file, and all that it holds. Throws a `BadFile`. */
export function readUploadedReplay(file: Uint8Array, limits: Limits): Recording & { parts: MarkedPart[] } {
  const recording = readRecording(file, limits.mapBytes * 4);
  const { parts } = recording;
  if (parts.length > MOST_PARTS) throw new BadFile("too-large", `It has more than ${MOST_PARTS} parts.`);
  const sizes = parts.map(statedSize);
  if (sizes.reduce((sum, size) => sum + size, 0) > limits.replayUnpackedBytes)
    throw new BadFile("too-large", `It unpacks to too much. ${stated(limits, "replayUnpackedBytes")}`);
  if (sizes.some((size) => size > MOST_PART_BYTES))
    throw new BadFile(
      "too-large",
      `A part of it unpacks to more than the limit of ${MOST_PART_BYTES} bytes.`,
    );
  if (!isInOrder(parts)) throw damaged("its parts are out of order");

  const marked = parts.map((part, place) => checked(part, sizes[place]));
  if (JSON.stringify(marked.flatMap(({ marks = [] }) => marks)).length > MOST_MARK_BYTES)
    throw new BadFile("too-large", `Its marks are over the limit of ${MOST_MARK_BYTES} bytes.`);
  return { ...recording, parts: marked };
}

/** With `limits`, the recording is a stranger's. Throws a `BadFile`. */
export function saveAt(
  recording: Recording,
  tick: number,
  limits?: Limits,
): { save: Save; rulesDiffer: boolean; ended: boolean } {
  const mostBytes = limits && MOST_PART_BYTES;
  if (limits) checkEffort(recording, tick, limits);
  const { match, rulesDiffer } = takeOver(recording, tick, findGame, mostBytes);
  return { save: saveOf(match, recording.setup), rulesDiffer, ended: !!match.outcome };
}

function checkEffort(recording: Recording, tick: number, limits: Limits): void {
  const checkpoints = recording.parts.filter(({ kind }) => kind === "checkpoint");
  const from = checkpoints.findLast(({ lastTick }) => lastTick < tick) ?? checkpoints[0];
  const isSameRules = findGame(recording.game)?.rulesVersion === recording.rulesVersion;
  const parts = isSameRules && from ? [from] : checkpoints;
  const { match } = takeOver({ ...recording, parts }, tick, findGame, MOST_PART_BYTES);
  const population = match.game.population(match.state);
  if (population > limits.mapAnts)
    throw new BadFile("too-large", `${stated(limits, "mapAnts")} That moment has ${population}.`);
  if (isSameRules && tick - match.tick > MOST_SECONDS_REPLAYED * match.game.ticksPerSecond)
    throw damaged("it has no checkpoint near that moment");
}

/** Gzip ends with the size of its content, so that too much can be refused before any of it is unpacked. */
function statedSize({ bytes }: Part): number {
  if (bytes.length < 4) throw damaged("a part does not unpack");
  return new DataView(bytes.buffer, bytes.byteOffset).getUint32(bytes.length - 4, true);
}

function isInOrder(parts: Part[]): boolean {
  return parts.every(
    ({ firstTick, lastTick }, place) =>
      firstTick <= lastTick && lastTick >= (parts[place - 1]?.lastTick ?? 0),
  );
}

/** No part is unpacked past the size that it states. */
function checked(part: Part, size: number): MarkedPart {
  // A copy, or each would take the whole file with it to the next thread.
  const own = { ...part, bytes: new Uint8Array(part.bytes) };
  if (part.kind === "log") return { ...own, marks: readLog(part, size).marks };
  if (part.kind === "checkpoint") unpack(part.bytes, size);
  else if (!isReel(readReel(part, size))) throw damaged("a reel holds something other than frames");
  return own;
}

function isReel(reel: unknown): boolean {
  return Array.isArray(reel) && reel.every((frame) => typeof frame?.layer === "string" && frame.tick >= 0);
}
