import type { Ant } from "./state/ants.ts";
import type { Young } from "./state/brood.ts";
import { storedFood } from "./state/colonies.ts";
import type { World } from "./state/world.ts";

/** All uneaten food, counted where it lies, so that the ledger is a real check. */
export function remainingFood({ surface, colonies, ants, brood }: World): number {
  let food = 0;
  for (const pile of surface.piles.values()) food += pile.amount;
  for (const colony of colonies) {
    food += storedFood(colony);
    for (const pile of colony.nest.piles.values()) food += pile.amount;
    for (const nursery of colony.nest.nurseries) food += nursery.larder;
  }
  for (let ant = 0 as Ant; ant < ants.count; ant++) food += ants.load[ant];
  for (let young = 0 as Young; young < brood.count; young++) food += brood.fed[young];
  return food;
}
