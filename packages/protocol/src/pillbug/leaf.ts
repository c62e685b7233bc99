import type { Play } from "./court.ts";
import {
  BALL_RADIUS,
  BRICK_HEIGHT,
  BRICK_WIDTH,
  LEAF_SPEED,
  LEAF_THICKNESS,
  quotient,
  RANGES,
} from "./measures.ts";

/** From the leaf's middle outwards: the angle from straight up, and its sine and cosine in thousandths. */
export const SEGMENTS = [
  { degrees: 15, across: 259, up: 966 },
  { degrees: 30, across: 500, up: 866 },
  { degrees: 45, across: 707, up: 707 },
  { degrees: 60, across: 866, up: 500 },
] as const;
const SERVING_SEGMENT = 1;
/** Each brick adds a like share of the first speed, so that even waves come to an end. */
const BRICKS_TO_DOUBLE_SPEED = 200;

/** The y of the top of the leaf. */
export function floorOf({ rows }: Pick<Play, "rows">): number {
  return rows * BRICK_HEIGHT;
}

export function isOnLeaf({ ball }: Play): boolean {
  return ball.vx === 0 && ball.vy === 0;
}

/** The nearest place to `x` at which the whole leaf is in the court. */
export function leafPlace({ columns, leafWidth }: Play, x: number): number {
  const half = leafWidth >> 1;
  return Math.max(half, Math.min(columns * BRICK_WIDTH - half, x));
}

export function carryLeaf(play: Play): void {
  play.leaf += Math.max(-LEAF_SPEED, Math.min(LEAF_SPEED, leafPlace(play, play.aim) - play.leaf));
  if (isOnLeaf(play)) play.ball.x = play.leaf;
}

/** Any touch of a falling ball counts, so the leaf's tip can scoop up one that is slipping past. */
export function meetsLeaf(play: Play): boolean {
  const { x, y, vy } = play.ball;
  const floor = floorOf(play);
  if (vy <= 0 || y + BALL_RADIUS < floor || y - BALL_RADIUS >= floor + LEAF_THICKNESS) return false;
  return Math.abs(x - play.leaf) <= (play.leafWidth >> 1) + BALL_RADIUS;
}

export function bounceOffLeaf(play: Play): void {
  const { ball, leaf, leafWidth } = play;
  if (play.ruleset === "plain") {
    ball.vy = -ball.vy;
    return;
  }
  const segment = quotient(Math.abs(ball.x - leaf) * SEGMENTS.length, leafWidth >> 1);
  const isLeftward = ball.x === leaf ? ball.vx < 0 : ball.x < leaf;
  throwBall(play, Math.min(segment, SEGMENTS.length - 1), isLeftward);
}

/** Towards the side with more room. */
export function launch(play: Play): void {
  throwBall(play, SERVING_SEGMENT, play.leaf * 2 > play.columns * BRICK_WIDTH);
}

function throwBall({ ball, speed, score }: Play, segment: number, isLeftward: boolean): void {
  const gain = quotient(speed * Math.min(score, 100_000), BRICKS_TO_DOUBLE_SPEED);
  const quickened = Math.min(RANGES.speed[1], speed + gain);
  const across = quotient(quickened * SEGMENTS[segment].across, 1000);
  ball.vx = isLeftward ? -across : across;
  ball.vy = -quotient(quickened * SEGMENTS[segment].up, 1000);
}
