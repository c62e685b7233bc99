// Lengths are whole units from the court's top left corner, and speeds are units a tick.
export const TICKS_PER_SECOND = 30;
export const WAVE_TICKS = 20 * TICKS_PER_SECOND;
export const SEAT = "bearers";

export const MODES = ["classic", "waves"] as const;
export const RULESETS = ["standard", "plain"] as const;
export const STATUSES = ["playing", "cleared", "fell", "buried"] as const;
export type Status = (typeof STATUSES)[number];

export const BRICK_WIDTH = 1000;
export const BRICK_HEIGHT = 500;
export const BRICK_POOL = 1024;
/** Of the bricks from 1 to 6. Colour makes no difference to the rules. */
export const BRICK_COLOURS = [0xc4472f, 0xdf7f35, 0xe6b84c, 0x86a844, 0x4b9c96, 0x8a6bb0] as const;
export const BRICK_LEGEND = '"." for a gap, or "1" to "6" for a brick of that colour';

/** The ball collides as a square that reaches this far each way from its middle. */
export const BALL_RADIUS = 200;
export const LEAF_THICKNESS = 100;
/** Less than the narrowest leaf's width, so that no leaf can jump over the ball. */
export const LEAF_SPEED = 1300;
/** From the top of the leaf down to where the ball is gone. */
export const PIT_DEPTH = 1500;

/** The least and the most of each. The largest court has a cell for every brick of the pool. */
export const RANGES = {
  columns: [4, 32],
  rows: [6, 32],
  leafWidth: [1400, 32 * BRICK_WIDTH],
  speed: [20, 10_000],
  count: [0, 1_000_000_000],
} as const;

/** For numbers that are not negative. No fraction is ever made, since V8 may put one on the heap. */
export function quotient(number: number, divisor: number): number {
  return (number - (number % divisor)) / divisor;
}
