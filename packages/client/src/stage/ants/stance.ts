import type { Shot } from "../layer.ts";
import type { Scene, Spot } from "../stage.ts";
import type { Walker } from "./walker.ts";

/** How a body is held in one picture. */
export interface Stance extends Spot {
  heading: number;
  /** Rises by 1 in a pair of paces. */
  stride: number;
  length: number;
}

const LUNGES_A_SECOND = 2.6;

/** The clock for biting and digging, which stands still while the game does. */
export function workSeconds({ idleSeconds }: Shot, { pace }: Scene): number {
  return pace.paused ? 0 : idleSeconds;
}

/** Lunges so far, with a fraction. Everyone keeps her own time. */
export function lungesOf({ key }: Walker, seconds: number): number {
  return seconds * LUNGES_A_SECOND + key * 0.618;
}

/** Pairs of paces in so many cells walked. */
export function strideOf(walked: number, length: number): number {
  return (walked * 1.5) / Math.max(length, 1.65);
}

/** Someone who is biting or digging darts forward, draws slowly back, and worries from side to side. */
export function stanceOf(walker: Walker, busy: boolean, seconds: number): Stance {
  const { x, y, heading, walked, presence } = walker;
  const length = walker.length * (0.3 + 0.7 * Math.sqrt(presence));
  const stride = strideOf(walked, walker.length);
  if (!busy) return { x, y, heading, stride, length };
  const lunges = lungesOf(walker, seconds);
  const along = lunges % 1;
  const thrust = Math.min(along * 5, (1 - along) * 1.25) * 0.55 - 0.3;
  return {
    x: x + Math.cos(heading) * thrust,
    y: y + Math.sin(heading) * thrust,
    heading: heading + Math.sin(lunges * 4.3) * 0.16,
    stride: stride + lunges,
    length,
  };
}
