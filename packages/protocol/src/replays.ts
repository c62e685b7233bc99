import * as z from "zod";
import type { CreatedMatch } from "./http.ts";
import type { Strength } from "./lineup.ts";
import { speedSchema } from "./speed.ts";

/** One of `GET /api/replays`. Its page is `/r/ID`. */
export interface ReplayListing {
  id: string;
  game: string;
  map: string;
  /** When it began, or was uploaded, in milliseconds since 1970. */
  at: number;
  /** Its length in game time, so far. */
  seconds: number;
  bytes: number;
  seats: string[];
  outcome?: { winners: string[]; reason: string };
  /** Its match goes on, so its programme will grow. */
  live: boolean;
  home: boolean;
  uploaded: boolean;
  /** The scoreboard has an entry for it. */
  ranked: boolean;
  /** The asker has pinned it. */
  pinned: boolean;
  /** It is uploaded, ranked or pinned by anyone, so it is never evicted. */
  kept: boolean;
  /** The asker may delete it. */
  deletable: boolean;
}

/** The query of `GET /api/replays`, which gives the newest first. */
export const replayQuerySchema = z.object({
  /** The id of the last one on the page before. */
  after: z.string().max(100).optional(),
  limit: z.coerce.number().int().min(1).max(200).default(50),
});
export interface ReplayQuery {
  after?: string;
  limit?: number;
}

/** The body of `POST /api/replays/ID/take-over`. */
export const takeOverSchema = z.strictObject({
  tick: z.int().min(0),
  speed: speedSchema.default(1),
  listed: z.boolean().default(true),
});
export type TakeOver = z.input<typeof takeOverSchema>;

export interface TakenOver extends CreatedMatch {
  /** Where the new match starts. */
  tick: number;
  /** It was recorded under other rules, so `tick` is that of the nearest checkpoint. */
  rulesDiffer: boolean;
}

/** As in `Roster.recording`. */
export interface RecordingFacts {
  /** The replay's id. */
  id: string;
  /** False until the end, while it would show anyone something hidden. */
  open: boolean;
}

/** What a game makes of one side's result. */
export interface Result {
  /** Results with the same measure compete. A higher score is better, and a lower time. */
  measure: "score" | "time";
  /** Points, or game seconds. */
  value: number;
  /** What counts before the value, such as stars. The higher `merit` is better. */
  grade?: { merit: number; words: string };
  /** Of the weakest computer that it played against. */
  rivals?: Strength;
}

export interface ScoreEntry extends Result {
  /** The people who played, as they named themselves. */
  names: string[];
  at: number;
  replay: string;
}

/** One of `GET /api/scores`. */
export interface Scoreboard {
  game: string;
  /** As in `MapListing`. */
  map: string;
  title: string;
  /** The best first. */
  entries: ScoreEntry[];
}
