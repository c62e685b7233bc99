// A schema and not only a type, because a replay may be a stranger's and is checked before it is drawn.
import * as z from "zod";
import type { View } from "../frames/view.ts";
import { type Court, type Play, playSchema, within } from "./court.ts";
import { floorOf, isOnLeaf, leafPlace } from "./leaf.ts";
import { BALL_RADIUS, BRICK_WIDTH, LEAF_THICKNESS, PIT_DEPTH, RANGES } from "./measures.ts";

export const factsSchema = playSchema.extend({
  /** Counts every step, even while the ball rests. Plans are made by it. */
  clock: within(RANGES.count),
  /** Its people are away, so nothing moves. */
  waiting: z.boolean(),
});

export type PillbugFacts = z.infer<typeof factsSchema>;
export type PillbugView = View<PillbugFacts, "bricks", never, never>;

export interface Layers {
  court: PillbugView;
}

/** A copy, which can be stepped. */
export function courtOf({ facts, grids }: PillbugView): Court {
  return { ...facts, ball: { ...facts.ball }, bricks: grids.bricks.cells.slice() };
}

interface Misfit {
  part: "leafWidth" | "leaf" | "ball";
  message: string;
}

/** What a schema cannot say: the first thing that is where the court has no place for it. */
export function misfitIn(play: Play): Misfit | undefined {
  const { ball, leaf, leafWidth } = play;
  const [width, floor] = [play.columns * BRICK_WIDTH, floorOf(play)];
  if (leafWidth > width)
    return { part: "leafWidth", message: `The leaf is wider than the court. Make it at most ${width}.` };
  if (leafPlace(play, leaf) !== leaf) {
    const room = `from ${leafPlace(play, 0)} to ${leafPlace(play, width)}`;
    return { part: "leaf", message: `The leaf sticks out of the court. Put its middle ${room}.` };
  }

  const ofBall = (message: string): Misfit => ({ part: "ball", message });
  const [right, bottom] = [width - BALL_RADIUS, floor + PIT_DEPTH];
  if (ball.x < BALL_RADIUS || ball.x > right || ball.y < BALL_RADIUS || ball.y > bottom) {
    const room = `x from ${BALL_RADIUS} to ${right}, and y from ${BALL_RADIUS} to ${bottom}`;
    return ofBall(`The ball is outside the court. Keep ${room}.`);
  }
  if (ball.vy === 0 && !(isOnLeaf(play) && ball.x === leaf && ball.y === floor - BALL_RADIUS))
    return ofBall("The ball would never come down. Give it a VY other than 0.");
  if (ball.vy < 0 && ball.y - BALL_RADIUS >= floor + LEAF_THICKNESS)
    return ofBall("The ball is rising from under the leaf. Put it higher, or let it fall.");
  return undefined;
}
