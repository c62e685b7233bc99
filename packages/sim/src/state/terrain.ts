import { type Cell, cellsAround, type Size } from "@formicary/engine";
import { type Ground, isOpen, type PileKind } from "@formicary/protocol/colony";
import type { Field } from "../space/distance-field.ts";
import { exitsOf, type Steps, stepsOf } from "../space/steps.ts";
import type { Goal } from "./goals.ts";

/** Spaces are numbered: the surface, then each colony's nest. */
export const SURFACE = 0;
const MOST_SPENT_FIELDS = 8;

export function nestSpace(colony: number): number {
  return colony + 1;
}

export interface Pile {
  readonly serial: number;
  readonly cell: Cell;
  readonly kind: PileKind;
  amount: number;
  /** What an aphid root has yet to give. */
  reserve: number;
  /** The second, on the daylight timeline, when it is gone unless gathered. A map's own piles keep. */
  withersAt?: number;
  /** A bit for each player whose ants have reached it. */
  foundBy: number;
}

export interface TerrainCache extends Steps {
  readonly fields: Map<Goal, Field>;
  /** Dropped fields, whose memory new ones take over. A great nest would discard megabytes a second. */
  readonly spent: Field[];
  /** Rises with every change, so that feeds can skip a grid that is as it was. */
  revision: number;
  /** For each cell. Both are all zeros, except while a `Crowding` is in use. */
  readonly firstAnt: Int32Array;
  readonly players: Uint16Array;
}

/** The surface, or one nest. */
export interface Space extends Size {
  readonly ground: Uint8Array;
  /** In the order they appeared. */
  readonly piles: Map<Cell, Pile>;
  readonly cache: TerrainCache;
}

/** Spreading would give each space a hidden class of its own, and slow every step that is taken in one. */
export function withCache<Saved extends Omit<Space, "cache">, More extends object>(
  saved: Saved,
  more: More,
): Saved & { cache: TerrainCache & More } {
  const { exits, offsets } = stepsOf(saved, saved.ground);
  const cache: TerrainCache = {
    exits,
    offsets,
    fields: new Map(),
    spent: [],
    revision: 0,
    firstAnt: new Int32Array(exits.length),
    players: new Uint16Array(exits.length),
  };
  return Object.assign({}, saved, { cache: Object.assign(cache, more) });
}

export function dropField({ fields, spent }: TerrainCache, goal: Goal): void {
  const field = fields.get(goal);
  if (field && spent.length < MOST_SPENT_FIELDS) spent.push(field);
  fields.delete(goal);
}

/** Changes a cell, and brings the cached steps and fields into line. */
export function setGround(space: Space, cell: Cell, ground: Ground): void {
  const { cache } = space;
  const wasOpen = isOpen(space.ground[cell]);
  space.ground[cell] = ground;
  cache.revision++;
  if (isOpen(ground) === wasOpen) return;

  const around = cellsAround(space, cell, 1);
  for (const near of around) cache.exits[near] = exitsOf(space, space.ground, near);
  if (wasOpen) cache.fields.clear();
  else for (const field of cache.fields.values()) field.noteChange(around);
}
