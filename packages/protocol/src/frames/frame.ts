import type { CrowdDiff } from "./crowd-diff.ts";
import type { FactsDiff } from "./facts-diff.ts";
import type { GridDiff } from "./grid-diff.ts";

/** How many past events a keyframe carries and a mirror keeps. */
export const EVENTS_KEPT = 100;

/** What changed in one layer since its feed's last frame. */
export interface Frame {
  layer: string;
  /** Rises when the feed starts afresh, and its numbers with it. */
  epoch: number;
  number: number;
  tick: number;
  /** A keyframe is the diff from an empty view. */
  keyframe?: true;
  facts?: FactsDiff;
  grids?: Record<string, GridDiff>;
  crowds?: Record<string, CrowdDiff>;
  events?: unknown[];
}
