import { seedSchema } from "@formicary/protocol";
import {
  BRICK_COLOURS,
  BRICK_POOL,
  bricksUnder,
  FURTHEST_AIM,
  misfitIn,
  PLAN_TICKS,
  playSchema,
  RANGES,
  statusOf,
  within,
} from "@formicary/protocol/pillbug";
import * as z from "zod";
import { BEARERS, type Rally, UNPLANNED } from "./rally.ts";

const rallySchema = z.strictObject({
  court: z.strictObject({ ...playSchema.shape, bricks: z.instanceof(Uint8Array) }),
  seed: seedSchema,
  clock: within(RANGES.count),
  plan: z.instanceof(Int32Array),
  bearer: z.enum(BEARERS),
  botPlayed: z.boolean(),
});

/** A stored game may be a stranger's, so it is held to the limits that its map was. */
export function brokenInvariant(rally: Rally): string | undefined {
  if (!rallySchema.safeParse(rally).success) return "The game holds something that the rules do not have.";
  const { court, plan } = rally;
  const { bricks, ball, columns, rows } = court;
  if (plan.length !== PLAN_TICKS || plan.some((aim) => aim < UNPLANNED || aim > FURTHEST_AIM))
    return "The leaf's plan is not one that a player could make.";
  const isStray = (colour: number, slot: number): boolean =>
    colour > (slot < columns * rows ? BRICK_COLOURS.length : 0);
  if (bricks.length !== BRICK_POOL || bricks.some(isStray)) return "The bricks are not those of the pool.";
  if (misfitIn(court)) return "The ball or the leaf is where it cannot be.";
  if (bricksUnder(court, ball.x, ball.y, false) > 0) return "The ball is inside a brick.";
  return court.status === statusOf(court) ? undefined : "The outcome does not follow from the court.";
}
