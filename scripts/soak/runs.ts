import { readFileSync } from "node:fs";
import { Match } from "@formicary/engine";
import { type ColonyState, colonyGame } from "@formicary/games";
import { checkMap, readMap } from "@formicary/mapkit";
import {
  type ColonyMap,
  type Command,
  type Question,
  TICKS_PER_SECOND,
  type WorldSummary,
} from "@formicary/protocol/colony";

export type ColonyMatch = Match<ColonyState, Command, Question>;

/** A shipped map by name, or a map as it would be written. */
export function mapOf(source: string | object): ColonyMap {
  const checked =
    typeof source === "string"
      ? readMap(readFileSync(new URL(`../../maps/${source}.json`, import.meta.url)))
      : checkMap(source);
  if (!checked.ok)
    throw new Error(checked.errors.map(({ path, message }) => `${path}: ${message}`).join("\n"));
  return checked.map;
}

export function start(source: string | object, seed: number): ColonyMatch {
  return Match.start(colonyGame, { map: mapOf(source), seed });
}

/** Sends a command as the first player, and throws if it is refused. */
export function send(match: ColonyMatch, command: Command): void {
  const refusal = match.apply({ seat: match.seats[0], host: true }, command);
  if (refusal) throw new Error(`${command.type} was refused: ${refusal.message}`);
}

export function play(match: ColonyMatch, seconds: number): void {
  for (let ticks = seconds * TICKS_PER_SECOND; ticks > 0; ticks--) match.step();
}

export function summary(match: ColonyMatch): WorldSummary {
  return colonyGame.summary(match.state) as WorldSummary;
}

export function antsIn(match: ColonyMatch): number {
  return summary(match).colonies.reduce((sum, { ants }) => sum + ants, 0);
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((first, second) => first - second);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function seedsUpTo(last: number): number[] {
  return Array.from({ length: last }, (_, place) => place + 1);
}

/** One thing that the game promises, as measured. */
export interface Finding {
  claim: string;
  measured: string;
  holds: boolean;
}
