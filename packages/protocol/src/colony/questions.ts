import * as z from "zod";
import type { Place } from "./events.ts";
import type { JOB_NAMES } from "./words.ts";

export const questionSchema = z.discriminatedUnion("about", [
  z.strictObject({ about: z.literal("ant"), id: z.int().min(1) }),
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

/** What each question is answered with. The answer is null when there is no such thing to be seen. */
export interface Reports {
  ant: AntReport;
}
