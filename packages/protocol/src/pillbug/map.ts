import * as z from "zod";
import { mapHeading } from "../map-heading.ts";
import { type Court, HELD, within } from "./court.ts";
import { floorOf } from "./leaf.ts";
import { BALL_RADIUS, BRICK_LEGEND, BRICK_POOL, BRICK_WIDTH, MODES, RANGES, RULESETS } from "./measures.ts";

export const USUAL = { columns: 13, rows: 28, speed: 240, leafWidth: 2400 } as const;

const row = z.string().min(RANGES.columns[0]).max(RANGES.columns[1]).meta({ pattern: "^[.1-6]+$" });

export const pillbugMapSchema = z.strictObject({
  ...mapHeading,
  game: z.literal("pillbug"),
  mode: z.enum(MODES).default("classic").describe("Clear the wall, or hold back a new row every 20 s"),
  ruleset: z
    .enum(RULESETS)
    .default("standard")
    .describe("Plain has mirror bounces off the leaf, and none off bricks"),
  wall: z
    .array(row)
    .min(1)
    .max(RANGES.rows[1] - 1)
    .describe(`Equally long rows, from the ceiling down: ${BRICK_LEGEND}`),
  height: within(RANGES.rows).default(USUAL.rows).describe("Rows from the ceiling down to the leaf"),
  speed: within(RANGES.speed).default(USUAL.speed).describe("Thousandths of a brick's width in a tick"),
  leafWidth: within(RANGES.leafWidth).default(USUAL.leafWidth).describe("Thousandths of a brick's width"),
});

export type PillbugMap = z.infer<typeof pillbugMapSchema> & { name: string };

type Layout = Pick<PillbugMap, "mode" | "ruleset" | "wall" | "height" | "speed" | "leafWidth">;

/** With the ball on the leaf, and the leaf in the middle. */
export function layCourt({ mode, ruleset, wall, height: rows, speed, leafWidth }: Layout): Court {
  const columns = wall[0].length;
  const leaf = (columns * BRICK_WIDTH) >> 1;
  const bricks = new Uint8Array(BRICK_POOL);
  bricks.set([...wall.join("")].map((symbol) => Number(symbol) || 0));
  const ball = { x: leaf, y: floorOf({ rows }) - BALL_RADIUS, vx: 0, vy: 0 };
  const start = { leaf, aim: leaf, ball, rest: HELD, ticks: 0, score: 0, status: "playing" } as const;
  return { mode, ruleset, columns, rows, speed, leafWidth, ...start, bricks };
}
