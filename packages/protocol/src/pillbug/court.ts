import * as z from "zod";
import { MODES, RANGES, RULESETS, STATUSES } from "./measures.ts";

/** The `rest` of a ball that waits to be served. */
export const HELD = -1;
/** The `rest` of a ball just served: long enough for word of it to reach a distant player before it moves. */
export const WIND_UP_TICKS = 12;

export function within([least, most]: readonly [number, number]): z.ZodInt {
  return z.int().min(least).max(most);
}

const velocity = within([-RANGES.speed[1], RANGES.speed[1]]);

export const playSchema = z.object({
  mode: z.enum(MODES),
  ruleset: z.enum(RULESETS),
  columns: within(RANGES.columns),
  /** From the ceiling down to the leaf. */
  rows: within(RANGES.rows),
  /** Of the ball, before any brick is broken. */
  speed: within(RANGES.speed),
  leafWidth: within(RANGES.leafWidth),
  /** The x of the leaf's middle, and the x that it is being carried to. */
  leaf: within(RANGES.count),
  aim: within(RANGES.count),
  /** A ball with no velocity lies on the leaf. */
  ball: z.object({ x: z.int(), y: z.int(), vx: velocity, vy: velocity }),
  /** Ticks until the ball moves, or `HELD`. */
  rest: within([HELD, WIND_UP_TICKS]),
  /** Those in which the ball has moved. */
  ticks: within(RANGES.count),
  score: within(RANGES.count),
  status: z.enum(STATUSES),
});

/** All of a position but its bricks. */
export type Play = z.infer<typeof playSchema>;

export interface Court extends Play {
  /** The pool, row by row. A slot holds a colour, or 0 while its cell is empty. */
  bricks: Uint8Array;
}
