import type { Batch, Game, Match } from "@formicary/engine";
import { damaged } from "./bad-file.ts";
import { MOST_UNPACKED_BYTES } from "./packing.ts";
import { type Part, type Recording, readLog } from "./recording.ts";
import { type Catalogue, gameNamed, revive } from "./revival.ts";
import { unpackState } from "./state-bytes.ts";

export type Verdict =
  | { verdict: "verified"; firstTick: number; lastTick: number; hash: string }
  | { verdict: "rules-differ"; recorded: number; current: number }
  /** The first stretch whose commands do not lead to its hash. */
  | { verdict: "differs"; firstTick: number; lastTick: number };

/** Plays a recording's commands again from its first checkpoint, and compares every hash. */
export function verify(recording: Recording, catalogue: Catalogue): Verdict {
  const { rulesVersion, parts } = recording;
  const game = gameNamed(recording.game, catalogue);
  if (rulesVersion !== game.rulesVersion) {
    return { verdict: "rules-differ", recorded: rulesVersion, current: game.rulesVersion };
  }
  const match = matchAt(game, recording, checkpointsOf(recording)[0]);
  const start = match.tick;
  for (const part of parts.filter(({ kind }) => kind !== "reel")) {
    const { firstTick, lastTick } = part;
    const log = part.kind === "log" ? readLog(part) : undefined;
    if (log && match.tick === firstTick) playOn(match, log.batches, lastTick);
    const hash = log?.hash ?? matchAt(game, recording, part).hash();
    if (match.tick !== lastTick || match.hash() !== hash) return { verdict: "differs", firstTick, lastTick };
  }
  const isSameEnd = JSON.stringify(match.outcome?.winners) === JSON.stringify(recording.outcome?.winners);
  if (!isSameEnd) return { verdict: "differs", firstTick: match.tick, lastTick: match.tick };
  return { verdict: "verified", firstTick: start, lastTick: match.tick, hash: match.hash() };
}

/**
 * The match as it stood at a tick, before that tick's commands. Other rules would not lead to the same moment, so
 * under those it is the nearest checkpoint instead.
 */
export function takeOver(
  recording: Recording,
  tick: number,
  catalogue: Catalogue,
  mostBytes?: number,
): { match: Match; rulesDiffer: boolean } {
  const game = gameNamed(recording.game, catalogue);
  const checkpoints = checkpointsOf(recording);
  if (recording.rulesVersion !== game.rulesVersion) {
    const offBy = ({ lastTick }: Part): number => Math.abs(lastTick - tick);
    const [nearest] = checkpoints.sort((first, second) => offBy(first) - offBy(second));
    return { match: matchAt(game, recording, nearest, mostBytes), rulesDiffer: true };
  }
  const from = checkpoints.findLast(({ lastTick }) => lastTick < tick) ?? checkpoints[0];
  const match = matchAt(game, recording, from, mostBytes);
  for (const part of recording.parts.slice(recording.parts.indexOf(from))) {
    if (part.kind !== "log" || part.firstTick >= tick) continue;
    const batches = readLog(part, mostBytes).batches.filter((batch) => batch.tick < tick);
    playOn(match, batches, Math.min(tick, part.lastTick));
  }
  return { match, rulesDiffer: false };
}

/** Applies stored batches at their ticks, and then ticks on. It passes over whatever is no longer a command. */
function playOn(match: Match, batches: readonly Batch[], lastTick: number): void {
  const tickTo = (tick: number): void => {
    while (match.tick < tick && !match.outcome) match.step();
  };
  for (const { tick, commands } of batches) {
    tickTo(Math.min(tick, lastTick));
    for (const entry of commands) {
      if ("ruling" in entry) {
        match.obey(entry.ruling);
        continue;
      }
      const { success, data: command } = match.game.commandSchema.safeParse(entry.command);
      if (success) match.apply(entry, command);
    }
  }
  tickTo(lastTick);
}

function checkpointsOf({ parts }: Recording): Part[] {
  const checkpoints = parts.filter(({ kind }) => kind === "checkpoint");
  if (checkpoints.length === 0) throw damaged("it has no checkpoint");
  return checkpoints;
}

function matchAt(
  game: Game,
  { rulesVersion }: Recording,
  part: Part,
  mostBytes = MOST_UNPACKED_BYTES,
): Match {
  return revive(game, rulesVersion, { tick: part.lastTick, state: unpackState(part.bytes, mostBytes) });
}
