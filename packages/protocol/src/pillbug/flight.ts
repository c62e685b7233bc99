import type { Court } from "./court.ts";
import { bounceOffLeaf, floorOf, meetsLeaf } from "./leaf.ts";
import { BALL_RADIUS, BRICK_HEIGHT, BRICK_WIDTH, PIT_DEPTH, quotient } from "./measures.ts";
import { bricksUnder } from "./wall.ts";

export function hasFallen(court: Court): boolean {
  return court.ball.y >= floorOf(court) + PIT_DEPTH;
}

/** One tick's flight, taken in paces of one unit along one axis, so that no speed can skip anything. */
export function fly(court: Court): void {
  const { ball } = court;
  if (meetsLeaf(court)) bounceOffLeaf(court);
  let paces = Math.abs(ball.vx) + Math.abs(ball.vy);
  let drift = 0;
  const leafLevel = floorOf(court) - BALL_RADIUS;
  for (let left = paces; left > 0; ) {
    drift += Math.abs(ball.vx);
    if (drift * 2 >= paces) {
      drift -= paces;
      paceAcross(court);
    } else paceUpOrDown(court);
    left--;
    if (ball.y < leafLevel) continue;
    if (hasFallen(court)) return;
    if (!meetsLeaf(court)) continue;

    // What is left of the tick is flown at the new velocity.
    bounceOffLeaf(court);
    const before = paces;
    paces = Math.abs(ball.vx) + Math.abs(ball.vy);
    left = quotient(left * paces, before);
    drift = 0;
  }
}

// Every gap is wider than the ball, so a pace that is blocked one way is always free the other.
function paceAcross(court: Court): void {
  const { ball } = court;
  const way = ball.vx > 0 ? 1 : -1;
  const edge = ball.x + way * BALL_RADIUS;
  const isBlocked =
    edge % BRICK_WIDTH === 0 &&
    (edge === 0 || edge === court.columns * BRICK_WIDTH || strikes(court, ball.x + way, ball.y));
  if (isBlocked) ball.vx = -ball.vx;
  ball.x += isBlocked ? -way : way;
}

function paceUpOrDown(court: Court): void {
  const { ball } = court;
  const way = ball.vy > 0 ? 1 : -1;
  const edge = ball.y + way * BALL_RADIUS;
  const isBlocked = edge % BRICK_HEIGHT === 0 && (edge === 0 || strikes(court, ball.x, ball.y + way));
  if (isBlocked) ball.vy = -ball.vy;
  ball.y += isBlocked ? -way : way;
}

/** Breaks the bricks in the way, and says whether they turn the ball back. */
function strikes(court: Court, x: number, y: number): boolean {
  return bricksUnder(court, x, y, true) > 0 && court.ruleset !== "plain";
}
