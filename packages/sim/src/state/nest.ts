import { type Cell, type Size, sidesOf } from "@formicary/engine";
import { Ground, type PileKind, Plan, type Rules } from "@formicary/protocol/colony";
import type { Field } from "../space/distance-field.ts";
import type { Steps } from "../space/steps.ts";
import { addFood, createStore, removeFood, type Store } from "./food-stores.ts";
import { type Goal, groupOf } from "./goals.ts";
import { createNursery, type Nursery } from "./nurseries.ts";
import { dropField, type Space, type TerrainCache, withCache } from "./terrain.ts";

interface RoyalChamber {
  readonly kind: "royal";
  readonly cells: Cell[];
}

/** The cells of one kind that touch side to side. Rooms grow and merge, but never shrink. */
export type Room = Store | Nursery | RoyalChamber;

export interface Find {
  readonly kind: PileKind;
  readonly amount: number;
}

/** The nest as it would be with no plugs, for as long as its ground stays at `revision`. */
export interface Siege {
  readonly revision: number;
  /** Undefined if it has none. */
  readonly steps: Steps | undefined;
  readonly fields: Map<Goal, Field>;
}

export interface Nest extends Space {
  /** `Plan` values, some with `URGENT` added. */
  readonly plan: Uint8Array;
  /** Work done so far on cells that miners have started. */
  readonly effort: Map<Cell, number>;
  /** Beats that invaders have spent on each plug. */
  readonly gnawed: Map<Cell, number>;
  /** The map's own finds. No view shows them. */
  readonly buried: Map<Cell, Find>;
  readonly stores: Store[];
  readonly nurseries: Nursery[];
  readonly royal: RoyalChamber;
  /** Where the queen lays. */
  readonly throne: Cell;
  /** Places to rest, spread through the tunnels. */
  nooks: Cell[];
  openCells: number;
  plannedCells: number;
  readonly cache: TerrainCache & {
    readonly roomAt: Map<Cell, Room>;
    /** The cells with a plan, in no order that matters. */
    readonly planned: Set<Cell>;
    siege: Siege | undefined;
    /** 1 for each cell that rock does not shut off from the queen. */
    reach: Uint8Array | undefined;
  };
}

export function withNestCache(saved: Omit<Nest, "cache">): Nest {
  const roomAt = new Map<Cell, Room>();
  for (const room of roomsOf(saved)) for (const cell of room.cells) roomAt.set(cell, room);
  const planned = new Set<Cell>();
  for (let cell = 0 as Cell; cell < saved.plan.length; cell++)
    if (saved.plan[cell] !== Plan.None) planned.add(cell);
  return withCache(saved, { roomAt, planned, siege: undefined, reach: undefined });
}

export function roomsOf(nest: Omit<Nest, "cache">): Room[] {
  return [nest.royal, ...nest.stores, ...nest.nurseries];
}

export function storeAt(nest: Nest, cell: Cell): Store | undefined {
  const room = nest.cache.roomAt.get(cell);
  return room?.kind === "store" ? room : undefined;
}

export function nurseryAt(nest: Nest, cell: Cell): Nursery | undefined {
  const room = nest.cache.roomAt.get(cell);
  return room?.kind === "nursery" ? room : undefined;
}

/** Makes a store or nursery cell part of the room beside it, or starts a room with it. */
export function addRoomCell(rules: Rules, nest: Nest, cell: Cell): void {
  if (nest.ground[cell] === Ground.Store) {
    join(nest, nest.stores, cell, createStore, (store, other) => {
      addFood(rules, store, removeFood(other, other.food));
      store.workers += other.workers;
      if (other.staffing !== undefined) store.staffing = (store.staffing ?? 0) + other.staffing;
    });
  } else {
    join(nest, nest.nurseries, cell, createNursery, (nursery, other) => {
      nursery.brood += other.brood;
      nursery.larder += other.larder;
      nursery.appetite += other.appetite;
      nursery.care += other.care;
    });
  }
}

function join<Kind extends Room>(
  nest: Nest,
  rooms: Kind[],
  cell: Cell,
  create: () => Kind,
  absorb: (room: Kind, other: Kind) => void,
): void {
  const { roomAt, fields } = nest.cache;
  const touching = sidesOf(nest, cell).map((side) => roomAt.get(side));
  const [room = create(), ...others] = rooms.filter((existing) => touching.includes(existing));
  if (room.cells.length === 0) rooms.push(room);
  room.cells.push(cell);
  roomAt.set(cell, room);
  for (const other of others) {
    for (const taken of other.cells) {
      room.cells.push(taken);
      roomAt.set(taken, room);
    }
    absorb(room, other);
    rooms.splice(rooms.indexOf(other), 1);
  }
  for (const [goal, field] of fields) {
    if (roomAt.get(groupOf(goal) as Cell) !== room) continue;
    if (groupOf(goal) === room.cells[0]) field.addGoals([cell, ...others.flatMap(({ cells }) => cells)]);
    else dropField(nest.cache, goal);
  }
}

/** The cell nearest the middle of some cells. */
export function middleOf({ width }: Size, cells: readonly Cell[]): Cell {
  const sumX = cells.reduce((sum, cell) => sum + (cell % width), 0);
  const sumY = cells.reduce((sum, cell) => sum + Math.floor(cell / width), 0);
  const offCentre = (cell: Cell): number =>
    Math.abs((cell % width) * cells.length - sumX) + Math.abs(Math.floor(cell / width) * cells.length - sumY);
  return cells.reduce((best, cell) => (offCentre(cell) < offCentre(best) ? cell : best));
}
