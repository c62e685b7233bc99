import { LIMITS, type Refusal, refuse } from "@formicary/protocol";
import { type CommandOf, isOpen } from "@formicary/protocol/colony";
import { claimantNear } from "../space/sites.ts";
import { type Colony, populationOf, storedFood } from "../state/colonies.ts";
import { livingColonies, type World } from "../state/world.ts";
import { cellIn, isRefusal, ownColony } from "./targets.ts";

export function found(world: World, player: number, command: CommandOf<"found">): Refusal | undefined {
  const colony = ownColony(world, player, command.colony);
  if (isRefusal(colony)) return colony;
  const site = cellIn(world.surface, command);
  if (isRefusal(site)) return site;
  if (!isOpen(world.surface.ground[site]))
    return refuse("blocked", "A colony cannot be founded on rock or water.");
  const { colonySpacing } = world.rules;
  if (claimantNear(world, site, colonySpacing - 1, colony)) {
    return refuse("too-close", `A new colony must be at least ${colonySpacing} cells from any other.`);
  }
  const refusal = colony.founding ? undefined : barToNewQueen(world, colony);
  if (!refusal) colony.founding = { site, stage: colony.founding?.stage ?? "ordered" };
  return refusal;
}

function barToNewQueen(world: World, colony: Colony): Refusal | undefined {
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
