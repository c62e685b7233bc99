import { LIMITS, type Refusal, refuse } from "@formicary/protocol";
import { type Colony, populationOf, storedFood } from "../state/colonies.ts";
import { livingColonies, type World } from "../state/world.ts";

export function barToNewQueen(world: World, colony: Colony): Refusal | undefined {
  const { rules } = world;
  if (!rules.laying) return refuse("no-laying", "Queens do not lay on this map.");
  if (world.colonies.length + world.colonies.filter(({ founding }) => founding).length >= LIMITS.colonies) {
    return refuse("too-many-colonies", `A match holds at most ${LIMITS.colonies} colonies.`);
  }
  const own = livingColonies(world, colony.player);
  const needed = rules.antsPerQueen * (own.length + own.filter(({ founding }) => founding).length);
  const ants = own.reduce((sum, each) => sum + populationOf(each), 0);
  if (ants < needed)
    return refuse("too-few-ants", `Another queen needs ${needed} ants, and you have ${ants}.`);
  const stored = storedFood(colony);
  if (stored >= rules.queenCost) return undefined;
  return refuse(
    "too-little-food",
    `A queen costs ${rules.queenCost} food, and ${colony.name} has ${stored}.`,
  );
}
