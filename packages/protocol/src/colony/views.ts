import type { View } from "../frames/view.ts";
import type { ColonyEvent } from "./events.ts";
import type { OverviewFacts } from "./overview.ts";

export interface RoomFacts {
  id: number;
  kind: "store" | "nursery" | "royal";
  /** The room's cell nearest its middle. */
  x: number;
  y: number;
  cells: number;
  /** Food in a store, brood in a nursery. */
  holds: number;
  capacity: number;
  /** Food managers assigned to a store. */
  workers: number;
  /** The number of them that a player asked for. */
  staffing?: number;
}

export interface NestFacts {
  colony: number;
  /** By id. A room is the cells of one kind that touch side to side. */
  rooms: Record<number, RoomFacts>;
}

type NoFacts = Record<string, never>;

export type Overview = View<OverviewFacts, never, never, ColonyEvent>;
/** `ground` holds `Ground` values, and `sight` a `Sight` for each `SIGHT_BLOCK`. Without fog, `sight` is 0 × 0. */
export type SurfaceView = View<NoFacts, "ground" | "sight", "ants" | "piles" | "creatures", never>;
/** `scent` runs from 0 to `STRONGEST_SHOWN_SCENT`, and changes once a game second. */
export type ScentView = View<NoFacts, "scent", never, never>;
/**
 * `plan` holds `Plan` values, with `URGENT` added to some. Piles here are finds that were uncovered.
 * In a rival's nest `sight` has a `Sight` for each cell, and unknown ground reads as soil. Otherwise it is 0 × 0.
 */
export type NestView = View<
  NestFacts,
  "ground" | "plan" | "sight",
  "ants" | "brood" | "piles" | "creatures",
  never
>;

export const STRONGEST_SHOWN_SCENT = 7;

/** The colony game's layers, by the name that a client watches them under. */
export interface Layers {
  overview: Overview;
  surface: SurfaceView;
  scent: ScentView;
  [nest: `nest:${number}`]: NestView;
}

export function nestLayer(colony: number): `nest:${number}` {
  return `nest:${colony}`;
}
