import type { Cell } from "@formicary/engine";
import { Job } from "@formicary/protocol/colony";
import { type Ant, Haul } from "../state/ants.ts";
import type { Colony } from "../state/colonies.ts";
import { removeFood } from "../state/food-stores.ts";
import { storeAt } from "../state/nest.ts";
import { ownerOf, type World } from "../state/world.ts";
import { fillCrop, loadLimit, sizePercent } from "./bodies.ts";

export function hasLoot({ ants }: World, ant: Ant): boolean {
  return ants.load[ant] > 0 && ants.hauled[ant] === Haul.Looted;
}

/** She takes what she can carry from the rival's store that she stands in, if she stands in one. */
export function takeLoot(world: World, ant: Ant): void {
  const { ants, rules } = world;
  const victim = ownerOf(world, ants.space[ant]);
  const store = storeAt(victim.nest, ants.cell[ant]);
  const limit =
    ants.job[ant] === Job.Warrior
      ? Math.ceil((rules.lootLoad * sizePercent(world, ant)) / 100)
      : loadLimit(world, ant);
  // Food of her own would come home counted as loot.
  const hasRoom = ants.load[ant] === 0 || hasLoot(world, ant);
  const taken = store && hasRoom ? removeFood(store, Math.max(0, limit - ants.load[ant])) : 0;
  if (taken === 0) return;
  fillCrop(world, ant, taken, Haul.Looted);
  countSpoils(world, victim, "robbed", taken, ants.cell[ant]);
}

export function countSpoils(
  { tick }: World,
  colony: Colony,
  kind: "looted" | "robbed",
  amount: number,
  cell: Cell,
): void {
  if (amount === 0) return;
  colony[kind] += amount;
  colony.untold[kind] = { amount: amount + (colony.untold[kind]?.amount ?? 0), cell, at: tick };
}
