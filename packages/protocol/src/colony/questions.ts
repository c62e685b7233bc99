import * as z from "zod";
import type { ColonyEvent, Place } from "./events.ts";
import type { CauseOfDeath, CreatureKind, JOB_NAMES } from "./words.ts";

const colony = z.int().min(0);

export const questionSchema = z.discriminatedUnion("about", [
  z.strictObject({ about: z.literal("ant"), id: z.int().min(1) }),
  z.strictObject({ about: z.literal("creature"), id: z.int().min(1) }),
  /** `room` is a room's id, or any of its cells as `y * width + x`. */
  z.strictObject({ about: z.literal("store"), colony, room: z.int().min(0) }),
  z.strictObject({ about: z.literal("nursery"), colony, room: z.int().min(0) }),
  z.strictObject({ about: z.literal("queen"), colony }),
  z.strictObject({ about: z.literal("history"), colony }),
  /** What has become of a player's colonies since a tick. */
  z.strictObject({ about: z.literal("account"), player: z.int().min(0), since: z.int().min(0) }),
  /** Only once the match is over. */
  z.strictObject({ about: z.literal("results") }),
]);
export type Question = z.infer<typeof questionSchema>;

export interface AntReport {
  id: number;
  name: string;
  colony: number;
  job: (typeof JOB_NAMES)[number];
  /** A player gave her this job. */
  assigned: boolean;
  /** She is under a player's order. */
  ordered: boolean;
  generation: number;
  /** Percent of a full-grown ant's. */
  size: number;
  /** Percent. */
  fed: number;
  health: number;
  fullHealth: number;
  ageSeconds: number;
  /** Food carried. */
  load: number;
  place: Place;
  /** For example "Carrying 4 seeds to a store". */
  doing: string;
  /** What holds her up, if anything does. */
  waiting?: string;
}

export interface CreatureReport {
  id: number;
  kind: CreatureKind;
  health: number;
  fullHealth: number;
  /** What it is worth dead. */
  food: number;
  place: Place;
  doing: string;
  /** How to deal with it, in a line. */
  advice: string;
}

export interface StoreReport {
  id: number;
  holds: number;
  capacity: number;
  cells: number;
  workers: number;
  staffing?: number;
  /** Food a second that its workers can take in and serve. */
  handling: number;
  /** Ants there who are waiting for a worker. */
  waiting: number;
  blocked?: string;
}

export interface NurseryReport {
  id: number;
  eggs: number;
  larvae: number;
  pupae: number;
  capacity: number;
  nurses: number;
  /** Food at hand for the larvae, and food that they still need besides. */
  larder: number;
  foodWanted: number;
  blocked?: string;
}

export interface QueenReport {
  /** Her `waiting` says why she is not laying, if she is not. */
  ant: AntReport;
  eggsPerMinute: number;
  eggsWaiting: number;
  generation: number;
  secondsToGeneration: number;
  /** Why another queen cannot be raised here yet. */
  newQueenBarred?: string;
}

/** One sample every `seconds` of game time from `startSeconds`. The step doubles as a colony gets old. */
export interface History {
  startSeconds: number;
  seconds: number;
  ants: number[];
  stored: number[];
  capacity: number[];
  /** Totals so far. */
  deaths: Record<CauseOfDeath, number[]>;
}

export interface Account {
  seconds: number;
  ants: { before: number; now: number };
  stored: { before: number; now: number };
  deaths: Record<CauseOfDeath, number>;
  /** The few that matter most, oldest first. */
  events: ColonyEvent[];
}

export interface PlayerResult {
  /** The player's `number`. */
  player: number;
  /** The parts add up to the score. */
  score: number;
  parts: { label: string; count: number; points: number }[];
  /** One sample every `MatchResults.seconds` from the start of the match. Kills are the total so far. */
  series: Record<"ants" | "warriors" | "stored" | "kills" | "score", number[]>;
}

export interface MatchResults {
  seconds: number;
  players: PlayerResult[];
}

/** What each question is answered with. The answer is null when there is no such thing to be seen. */
export interface Reports {
  ant: AntReport;
  creature: CreatureReport;
  store: StoreReport;
  nursery: NurseryReport;
  queen: QueenReport;
  history: History;
  account: Account;
  results: MatchResults;
}
