import type { Frame } from "./frames/frame.ts";
import type { Starter } from "./lineup.ts";

/** A moment worth jumping to. `event` is one of the game's own. */
export interface Mark {
  tick: number;
  /** Whose news it was. */
  seat: string;
  event: unknown;
}

/** A stretch of one audience's frames, in order. Each layer starts with a keyframe. */
export type Reel = Frame[];

/** All that a player needs before it fetches any reel. */
export interface Programme {
  game: string;
  rulesVersion: number;
  map: string;
  seed: number;
  ticksPerSecond: number;
  firstTick: number;
  lastTick: number;
  /** As it ended, each seat with the audience whose reels show its view. */
  seats: (Starter & { audience: string })[];
  /** The audience that sees everything. */
  spectators: string;
  outcome?: { winners: string[]; reason: string };
  marks: Mark[];
  /** In order of time. A reel is fetched by its place in this list. */
  reels: { audience: string; firstTick: number; lastTick: number }[];
}
