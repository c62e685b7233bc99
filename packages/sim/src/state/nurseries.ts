import type { Cell } from "@formicary/engine";
import type { Rules } from "@formicary/protocol/colony";

/** An incubation chamber. Nurses stock it with food and care, and its brood draw on both. */
export interface Nursery {
  readonly kind: "nursery";
  readonly cells: Cell[];
  brood: number;
  /** Food brought for the larvae. */
  larder: number;
  /** Food that the brood have yet to be given. */
  appetite: number;
  /** Each beat of one young's growth uses up one. */
  care: number;
}

export function createNursery(): Nursery {
  return { kind: "nursery", cells: [], brood: 0, larder: 0, appetite: 0, care: 0 };
}

export function cradlesIn(rules: Rules, nursery: Nursery): number {
  return nursery.cells.length * rules.broodPerCell;
}

export function freeCradles(rules: Rules, nursery: Nursery): number {
  return Math.max(0, cradlesIn(rules, nursery) - nursery.brood);
}

export function foodWanted(nursery: Nursery): number {
  return Math.max(0, nursery.appetite - nursery.larder);
}
