import type { Mark, Refusal, Result, Starter, View } from "@formicary/protocol";
import type { ZodType } from "zod";

/** Everything that a match follows from, besides its commands. */
export interface Setup<GameMap = unknown> {
  /** Already checked. */
  map: GameMap;
  seed: number;
  /** 128 bits as 32 hex digits, from which hidden things are drawn. Without it they follow from the seed. */
  secret?: string;
  /** The seats that play, in the game's order. Without it, all of the game's own `lineup`. */
  lineup?: Starter[];
}

/** A command that only the server issues. It is logged like any other. */
export type Ruling =
  /** The computer takes a seat over, or hands it back. A match starts with every seat covered. */
  | { type: "cover"; seat: string; covered: boolean }
  /** A seat is added at the end, named after `name`, on the side of the seat `ally` or else on its own. */
  | { type: "addSeat"; name: string; ally?: string }
  /** People have begun to compete, so what is still hidden must stop following from the seed. */
  | { type: "conceal"; secret: string };

export interface Ending {
  winners: string[];
  reason: string;
}

/** A copy of a game's state: plain objects, arrays, maps and typed arrays, so that it can cross threads. */
export type Snapshot = object;

export interface RecordedLayer {
  layer: string;
  everyTicks: number;
}

export interface Unpacked<State, GameMap> {
  setup: Setup<GameMap>;
  state: State;
}

/** A game so small that a resume code can hold it, as a short row of numbers from 0 to 31. */
interface Portable<State, GameMap> {
  /** Nothing for a match that has no such form. */
  pack(state: State): number[] | undefined;
  /** Nothing for numbers that `pack` could not have given. */
  unpack(numbers: readonly number[]): Unpacked<State, GameMap> | undefined;
}

/** What a game is to everything that runs one. Its functions do no I/O and read no clock. */
export interface Game<State = unknown, Command = unknown, Question = unknown, GameMap = unknown> {
  readonly id: string;
  /** The shipped map that is played when none is named. */
  readonly usualMap: string;
  /** Hashes and outcomes are promised within one of these. */
  readonly rulesVersion: number;
  /** 0: it advances only on commands. */
  readonly ticksPerSecond: number;
  readonly framesPerSecond: number;
  readonly commandSchema: ZodType<Command>;
  readonly questionSchema: ZodType<Question>;

  /** The seats that a map offers, as a lobby first shows them. */
  lineup(map: GameMap): Starter[];
  /** Whether a match on this map is played to an end. Those are always recorded, and can be ranked. */
  hasEnd?(map: GameMap): boolean;
  /**
   * Whether a match on this map is spoilt by a look ahead or a stopped clock, whoever plays it. It then draws on a secret,
   * gives out no copy until it ends, and runs at 1× with no pause.
   */
  isSealed?(map: GameMap): boolean;
  create(setup: Setup<GameMap>): State;
  /** Seats are never taken away or reordered. */
  seats(state: State): Starter[];
  /** Whether a seat could be added now, as far as anyone may know. */
  hasRoomForSeat?(state: State): boolean;
  /** Seats with the same audience are sent the same frames. Spectators have no seat. */
  audience(state: State, seat: string | undefined): string;
  /** True for a command that changes the match for everyone. It needs no seat. */
  isForHost(command: Command): boolean;
  /** True for a command that any later such command makes pointless, so that only the latest need be kept. */
  isSteering?(command: Command): boolean;

  apply(state: State, seat: string | undefined, command: Command): Refusal | undefined;
  obey(state: State, ruling: Ruling): Refusal | undefined;
  step(state: State): void;
  outcome(state: State): Ending | undefined;
  /** After the end: what this seat's side has to show on a scoreboard, if anything. */
  result?(state: State, seat: string): Result | undefined;

  /** Undefined for a layer that does not exist, or that this audience may not see. */
  view(state: State, audience: string, layer: string): View | undefined;
  /** Whether the spectators, or another side, can see what some side cannot. */
  isFogged?(state: State): boolean;
  /** What a recording keeps of an audience's view. */
  recordedLayers(state: State, audience: string): RecordedLayer[];
  /** The moments of the tick just taken that a replay should mark. */
  marks?(state: State, tick: number): Mark[];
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
  /** The part of `check` that refuses a stored state, if some invariants only judge how well play goes. */
  checkStored?(state: State): string | undefined;

  /** A map that starts as near to this moment as a map can say. Nothing, if too little is left to make one. */
  toMap?(state: State): GameMap | undefined;
  readonly portable?: Portable<State, GameMap>;
  save(state: State): Snapshot;
  load(snapshot: Snapshot): State;
  /** Brings what was saved under older rules up to date. Without it, the state has kept its shape. */
  upgrade?(snapshot: Snapshot, rulesVersion: number): Snapshot;
}
