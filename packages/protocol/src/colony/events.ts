import type { CauseOfDeath, CreatureKind, Foe, JOB_NAMES, PileKind } from "./words.ts";

/** A cell in the nest of colony `nest`, or without that on the surface. */
export interface Place {
  nest?: number;
  x: number;
  y: number;
}

type Who = { name: string; job: (typeof JOB_NAMES)[number] };

export type Occurrence =
  | ({ kind: "hatched" } & Who)
  | ({ kind: "died"; cause: CauseOfDeath } & Who)
  /** A player's first ant has reached a pile, or a find has been dug up. */
  | { kind: "found" | "unearthed"; food: PileKind; amount: number }
  /** The first blows of a fight. */
  | { kind: "attacked"; by: Foe }
  | { kind: "killed"; creature: CreatureKind }
  /** A beetle has been carried in. */
  | { kind: "hauled"; amount: number }
  /** Fruit has fallen near the colony. */
  | { kind: "windfall"; amount: number }
  /** The place is where it comes from. */
  | { kind: "wave"; wave: number; creatures: number }
  /** A raid has gathered and eaten, and sets out. */
  | { kind: "marched"; ants: number }
  /** A rival's ants have come into the nest. `by` is that player's number. */
  | { kind: "invaded"; by: number }
  /** What a raid brought home, and what a rival's took. */
  | { kind: "looted" | "robbed"; amount: number }
  /** The colony's ants have killed the queen of colony `rival`, or have come upon its entrance. */
  | { kind: "conquered" | "sighted"; rival: number }
  | { kind: "generation"; generation: number }
  | { kind: "founded" }
  | { kind: "ended"; cause: CauseOfDeath };

export type ColonyEvent = Occurrence & Place & { tick: number; colony: number };
