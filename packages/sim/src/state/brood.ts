import { type Cell, column, createTable, type Table } from "@formicary/engine";
import { Caste, type Rules, Stage } from "@formicary/protocol/colony";
import { BEATS_PER_SECOND } from "../timelines.ts";

/** The row of one egg, larva or pupa. */
export type Young = number & { readonly brand: "young" };

const BROOD_COLUMNS = {
  serial: column(Uint32Array),
  colony: column(Uint8Array),
  caste: column<Caste>(Uint8Array),
  /** In a nursery, or else where the queen laid it. */
  cell: column<Cell>(Int32Array),
  /** The serial of the ant who has picked it up, or 0. */
  carrier: column(Uint32Array),
  /** Action beats for which it has been tended and fed. */
  growth: column(Uint16Array),
  /** Food that it has been given. The ledger counts this as remaining until it hatches. */
  fed: column(Uint16Array),
};

export type Brood = Table<Young, typeof BROOD_COLUMNS>;

export function createBrood(): Brood {
  return createTable(BROOD_COLUMNS);
}

export function beatsToHatch(rules: Rules): number {
  return rules.broodSeconds * BEATS_PER_SECOND.action;
}

export function stageAt(rules: Rules, growth: number): Stage {
  return Math.min(Stage.Pupa, Math.floor((growth * 3) / beatsToHatch(rules)));
}

export function costOf(rules: Rules, caste: Caste): number {
  if (caste === Caste.Queen) return rules.queenCost;
  return caste === Caste.Warrior ? rules.warriorCost : rules.workerCost;
}

/** The food that it must have had to grow this far. Only larvae eat, so all of it falls in the middle third. */
export function foodDueAt(rules: Rules, caste: Caste, growth: number): number {
  const whole = beatsToHatch(rules);
  const asLarva = Math.max(0, Math.min(whole, growth * 3 - whole));
  return Math.ceil((costOf(rules, caste) * asLarva) / whole);
}
