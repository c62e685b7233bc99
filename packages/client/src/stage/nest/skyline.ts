import type { ColonyFacts } from "@formicary/protocol/colony";
import { moundGrowth } from "../mound.ts";
import { noise } from "../paint/noise.ts";

/** The spoil heaped over one entrance, seen from the side. */
export interface Hill {
  column: number;
  height: number;
}

/** No hill or blade of grass is taller than this, in cells. */
export const TALLEST = 6;

export function hillsOf(colony: ColonyFacts | undefined): Hill[] {
  if (!colony) return [];
  const height = 1.2 + moundGrowth(colony.mound / colony.entrances.length) * 4;
  return colony.entrances.filter(({ nestY }) => nestY === 0).map(({ nestX }) => ({ column: nestX, height }));
}

/** How deep the spoil lies at `x`. */
export function spoilAt(hills: readonly Hill[], x: number): number {
  let spoil = 0;
  for (const { column, height } of hills) {
    spoil = Math.max(spoil, height * Math.exp(-(((x - column - 0.5) / (2.4 + height)) ** 2)));
  }
  return spoil;
}

/** The y at which earth meets sky. It is just above row 0, so that tunnels there keep a roof. */
export function skylineAt(hills: readonly Hill[], x: number): number {
  return -0.55 + noise(x / 7, 3) * 0.25 + noise(x * 1.7, 8) * 0.05 - spoilAt(hills, x);
}
