import type { Setup } from "@formicary/engine";
import { type Court, layCourt, type PillbugMap, PLAN_TICKS } from "@formicary/protocol/pillbug";

export const UNPLANNED = -1;
export const BEARERS = ["bot", "person", "absent"] as const;

/** One game, from the serve to its end. */
export interface Rally {
  court: Court;
  /** Only the bot's choices follow from it. */
  seed: number;
  clock: number;
  /** The aim for each coming tick, at its `clock` modulo the length. */
  plan: Int32Array;
  /** The bot plays until a person first sits down. After that the game waits for people. */
  bearer: (typeof BEARERS)[number];
  botPlayed: boolean;
}

export function startRally({ map, seed }: Setup<PillbugMap>): Rally {
  const plan = new Int32Array(PLAN_TICKS).fill(UNPLANNED);
  return { court: layCourt(map), seed, clock: 0, plan, bearer: "bot", botPlayed: false };
}
