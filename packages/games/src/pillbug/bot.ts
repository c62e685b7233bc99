import {
  BALL_RADIUS,
  BRICK_WIDTH,
  type Command,
  floorOf,
  HELD,
  leafPlace,
  type Play,
  quotient,
} from "@formicary/protocol/pillbug";

/** About a person's pace, so that it is worth watching, and so that a fast enough ball beats it. */
const STRIDE = 420;
const SERVE: Command = { type: "serve" };
/** Filled in afresh for each thought, since a step allocates nothing. */
const steering = { type: "steer" as const, x: 0 };

/** Sees only what the view's facts show. */
export function pillbugBot(play: Readonly<Play>, seed: number): Command {
  if (play.rest === HELD) return SERVE;
  // Another part of the leaf every few seconds, or the ball could keep to one path for ever.
  const whim = ((seed & 0xffff) + play.score * 5 + (play.ticks >> 7) * 3) % 8;
  const offset = quotient(play.leafWidth, 18) * (whim * 2 - 7);
  const goal = leafPlace(play, play.ball.vy > 0 ? landingOf(play) + offset : play.ball.x);
  steering.x = play.leaf + Math.max(-STRIDE, Math.min(STRIDE, goal - play.leaf));
  return steering;
}

/** Where a falling ball will reach the leaf, if it meets only the side walls. */
function landingOf(play: Readonly<Play>): number {
  const { x, y, vx, vy } = play.ball;
  const span = play.columns * BRICK_WIDTH - 2 * BALL_RADIUS;
  const travel = quotient(Math.max(0, floorOf(play) - BALL_RADIUS - y) * Math.abs(vx), vy);
  const unfolded = Math.abs(x - BALL_RADIUS + (vx < 0 ? 0 - travel : travel)) % (2 * span);
  return BALL_RADIUS + Math.min(unfolded, 2 * span - unfolded);
}
