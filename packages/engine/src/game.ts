import type { Refusal, View } from "@formicary/protocol";
import type { ZodType } from "zod";

/** Everything that a match follows from, besides its commands. */
export interface Setup<GameMap = unknown> {
  /** Already checked. */
  map: GameMap;
  seed: number;
}

export interface Ending {
  winners: string[];
  reason: string;
}

/** A copy of a game's state: plain objects, arrays, maps and typed arrays, so that it can cross threads. */
export type Snapshot = object;

/** What a game is to everything that runs one. Its functions do no I/O and read no clock. */
export interface Game<State = unknown, Command = unknown, Question = unknown, GameMap = unknown> {
  readonly id: string;
  /** Hashes and outcomes are promised within one of these. */
  readonly rulesVersion: number;
  /** 0: it advances only on commands. */
  readonly ticksPerSecond: number;
  readonly framesPerSecond: number;
  readonly commandSchema: ZodType<Command>;
  readonly questionSchema: ZodType<Question>;

  create(setup: Setup<GameMap>): State;
  seats(state: State): string[];
  /** Seats with the same audience are sent the same frames. Spectators have no seat. */
  audience(state: State, seat: string | undefined): string;
  /** True for a command that changes the match for everyone. It needs no seat. */
  isForHost(command: Command): boolean;
  /** True for a command that any later such command makes pointless, so that only the latest need be kept. */
  isSteering?(command: Command): boolean;

  apply(state: State, seat: string | undefined, command: Command): Refusal | undefined;
  step(state: State): void;
  outcome(state: State): Ending | undefined;

  /** Undefined for a layer that does not exist, or that this audience may not see. */
  view(state: State, audience: string, layer: string): View | undefined;
  /** Changes nothing. The answer is JSON. */
  inspect(state: State, audience: string, question: Question): unknown;
  /** The game's figures as JSON, with nothing hidden. */
  summary(state: State): object;
  /** What a headless server logs: a line for each of `figures`, whenever `period` (a game day, say) changes. */
  readonly report?: { period(state: State): number; figures(state: State): object[] };
  /** How many things the next tick moves, for measuring speed. */
  population(state: State): number;
  /** Describes the first broken invariant, if any is. */
  check(state: State): string | undefined;

  save(state: State): Snapshot;
  load(snapshot: Snapshot): State;
}
