import { type Cell, column, createTable, type Table } from "@formicary/engine";
import type { Burden, Job } from "@formicary/protocol/colony";
import type { Goal } from "./goals.ts";
import type { Task, Wait, Way } from "./tasks.ts";

/** An ant's row. It is only good until the dead are released at the end of the tick. */
export type Ant = number & { readonly brand: "ant" };
export const NO_ANT = -1 as Ant;

/** What players call an ant. Numbers count up for each player, so they tell nothing of a rival's. */
export type AntId = number & { readonly brand: "ant id" };

export enum Order {
  None,
  Go,
  Dig,
  Fetch,
  Attack,
  Follow,
}

/** Where her load came from, and so what it counts as when she hands it in. */
export enum Haul {
  Nest,
  Surface,
  Looted,
}

const ANT_COLUMNS = {
  /** Counts up through the match, so it ascends with the row. */
  serial: column(Uint32Array),
  id: column<AntId>(Uint32Array),
  colony: column(Uint8Array),
  job: column<Job>(Uint8Array),
  /** 1 if a player chose her job. */
  assigned: column(Uint8Array),
  generation: column(Uint32Array),

  /** In hundredths. */
  health: column(Int32Array),
  /** Seconds until she is empty; below zero, seconds since. */
  belly: column(Int16Array),
  age: column(Uint32Array),
  lifespan: column(Uint32Array),

  space: column(Uint8Array),
  cell: column<Cell>(Int32Array),
  heading: column(Uint8Array),
  /** Strides left of the step that she is taking. */
  owed: column(Uint8Array),
  /** The entrance that she means to leave by. */
  door: column(Uint8Array),

  /** Food in her crop. It does not keep her jaws from other work. */
  load: column(Uint16Array),
  loadKind: column<Burden>(Uint8Array),
  hauled: column<Haul>(Uint8Array),
  /** Spoil, eggs or nothing. */
  jaws: column<Burden>(Uint8Array),
  /** Scent that she lays at each step home. */
  trail: column(Uint16Array),
  /** Steps for which she will ignore scent. */
  heedless: column(Uint16Array),

  task: column<Task>(Uint8Array),
  way: column<Way>(Uint8Array),
  goalSpace: column(Uint8Array),
  goal: column<Goal>(Int32Array),
  /** Steps of a search, or else action beats since she arrived. */
  spent: column(Uint16Array),
  wait: column<Wait>(Uint8Array),
  /** The tick at which she last got anywhere. */
  progressAt: column(Uint32Array),
  /** A cell of the store that she is assigned to. */
  post: column<Cell>(Int32Array),

  /** The id of her colony's flag that she serves, or 0. */
  flag: column(Uint32Array),
  /** 1 while she is one of a raid's wave. Neither hunger nor alarms call her away from it. */
  inParty: column(Uint8Array),
  /** What she is chasing: an ant's serial, or a creature's id made negative. */
  mark: column(Int32Array),
  /** The tick at which she last bit. */
  bitAt: column(Uint32Array),

  order: column<Order>(Uint8Array),
  orderSpace: column(Uint8Array),
  orderCell: column<Cell>(Int32Array),
  /** What she was told to attack, as in `mark`. */
  orderMark: column(Int32Array),
};

export type Ants = Table<Ant, typeof ANT_COLUMNS>;

export function createAnts(): Ants {
  return createTable(ANT_COLUMNS);
}

export function antWithSerial(ants: Ants, serial: number): Ant {
  let low = 0;
  let high = ants.count - 1;
  while (low <= high) {
    const middle = ((low + high) >> 1) as Ant;
    if (ants.serial[middle] === serial) return middle;
    if (ants.serial[middle] < serial) low = middle + 1;
    else high = middle - 1;
  }
  return NO_ANT;
}
