import type { Cell } from "@formicary/engine";
import type { Rules } from "@formicary/protocol/colony";

export interface Store {
  readonly kind: "store";
  readonly cells: Cell[];
  /** Changed only by `addFood` and `removeFood`. */
  readonly food: number;
  /** Food managers assigned to it. */
  workers: number;
  /** How many of them a player asked for. */
  staffing?: number;
  /** Handling that its workers have ready, in half units of food. A large load leaves a debt. */
  service: number;
  /** Recent beats that visitors spent here, fading by the second. Food managers go where this is high. */
  traffic: number;
}

export function createStore(): Store {
  return { kind: "store", cells: [], food: 0, workers: 0, service: 0, traffic: 0 };
}

export function capacityOf(rules: Rules, store: Store): number {
  return store.cells.length * rules.foodPerCell;
}

export function roomIn(rules: Rules, store: Store): number {
  return capacityOf(rules, store) - store.food;
}

/** Takes in as much as fits, and says how much that was. */
export function addFood(rules: Rules, store: Store, offered: number): number {
  const moved = Math.min(offered, roomIn(rules, store));
  (store as { food: number }).food += moved;
  return moved;
}

/** Gives up as much as there is, and says how much that was. */
export function removeFood(store: Store, wanted: number): number {
  const moved = Math.min(wanted, store.food);
  (store as { food: number }).food -= moved;
  return moved;
}
