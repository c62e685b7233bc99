import type { Court } from "./court.ts";
import { BALL_RADIUS, BRICK_COLOURS, BRICK_HEIGHT, BRICK_WIDTH, quotient, WAVE_TICKS } from "./measures.ts";

/** How many bricks a ball at this place would overlap. Touching is not overlapping. */
export function bricksUnder(court: Court, x: number, y: number, breaking: boolean): number {
  const lastRow = Math.min(court.rows - 1, quotient(y + BALL_RADIUS - 1, BRICK_HEIGHT));
  const lastColumn = quotient(x + BALL_RADIUS - 1, BRICK_WIDTH);
  let count = 0;
  for (let row = quotient(y - BALL_RADIUS, BRICK_HEIGHT); row <= lastRow; row++) {
    for (let column = quotient(x - BALL_RADIUS, BRICK_WIDTH); column <= lastColumn; column++) {
      const slot = row * court.columns + column;
      if (court.bricks[slot] === 0) continue;
      count++;
      if (breaking) court.bricks[slot] = 0;
    }
  }
  if (breaking) court.score += count;
  return count;
}

export function bricksFrom({ bricks, columns, rows }: Court, firstRow: number): number {
  let count = 0;
  for (let slot = firstRow * columns; slot < rows * columns; slot++) if (bricks[slot] !== 0) count++;
  return count;
}

export function wavesSoFar({ mode, ticks }: Pick<Court, "mode" | "ticks">): number {
  return mode === "waves" ? quotient(ticks, WAVE_TICKS) : 0;
}

/** A new row pushes the others down. Bricks that come down on the ball break on it. */
export function pushWave(court: Court): void {
  const { bricks, columns, rows, ball } = court;
  const colour = BRICK_COLOURS.length - ((wavesSoFar(court) - 1) % BRICK_COLOURS.length);
  for (let slot = rows * columns - 1; slot >= 0; slot--)
    bricks[slot] = slot < columns ? colour : bricks[slot - columns];
  bricksUnder(court, ball.x, ball.y, true);
}
