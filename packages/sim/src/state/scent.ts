import type { Cell } from "@formicary/engine";
import { BEATS_PER_SECOND, type Timelines } from "../timelines.ts";

/** High, so that a busy trail to a near pile can still outweigh a busy trail to a far one. */
const CEILING = 60_000;
const FADE_SECONDS = 45;
const WHOLE = 1 << 15;

/** What is left after each second, of `WHOLE`. The table ends, so no trail lingers as a rounding error. */
const LEFT_AFTER = new Int32Array(FADE_SECONDS);
for (let second = 0, left = WHOLE; second < FADE_SECONDS; second++, left = Math.floor((left * 9) / 10)) {
  LEFT_AFTER[second] = left;
}

/** One colony's trails. A cell fades only when it is read, so idle ground costs nothing. */
export interface Scent {
  readonly strength: Uint16Array;
  /** The `scentSecond` at which `strength` was right. */
  readonly laidAt: Uint32Array;
}

export function createScent(cells: number): Scent {
  return { strength: new Uint16Array(cells), laidAt: new Uint32Array(cells) };
}

/** Trails fade as ants walk, so they keep the movement timeline's time. */
export function scentSecond({ movement }: Timelines): number {
  return Math.floor(movement.elapsed / BEATS_PER_SECOND.movement);
}

export function scentAt(scent: Scent, cell: number, second: number): number {
  const strength = scent.strength[cell];
  if (strength === 0) return 0;
  const age = second - scent.laidAt[cell];
  return age < FADE_SECONDS ? (strength * LEFT_AFTER[age]) >> 15 : 0;
}

export function layScent(scent: Scent, cell: Cell, second: number, amount: number): void {
  scent.strength[cell] = Math.min(CEILING, scentAt(scent, cell, second) + amount);
  scent.laidAt[cell] = second;
}
