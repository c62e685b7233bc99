import * as z from "zod";
import { within } from "./court.ts";
import { BRICK_WIDTH, RANGES } from "./measures.ts";

/** How many ticks ahead a plan is kept. */
export const PLAN_TICKS = 32;
export const FURTHEST_AIM = RANGES.columns[1] * BRICK_WIDTH;

const aim = within([0, FURTHEST_AIM]);

export const commandSchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("serve") }),
  /** The ball stops where it is, until the next serve. */
  z.strictObject({ type: z.literal("hold") }),
  /** The leaf is carried to `x`. */
  z.strictObject({ type: z.literal("steer"), x: aim }),
  /** Steering for the tick at which the view's `clock` becomes `from`, and for those after it. */
  z.strictObject({
    type: z.literal("plan"),
    from: within(RANGES.count),
    aims: z.array(aim).min(1).max(PLAN_TICKS),
  }),
]);

/** Answered with the `clock`, by the same thread that takes commands, so it shows how long they travel. */
export const questionSchema = z.strictObject({ type: z.literal("clock") });

export type Command = z.infer<typeof commandSchema>;
export type Question = z.infer<typeof questionSchema>;
