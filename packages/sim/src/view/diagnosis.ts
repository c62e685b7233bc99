import { type Cell, squaredSpan } from "@formicary/engine";
import { Job, type JobName } from "@formicary/protocol/colony";
import { foodForBrood } from "../life/supplies.ts";
import { canReach, facesAt } from "../space/routes.ts";
import { knownPile, sightIn } from "../space/sight.ts";
import { broodCount, type Colony, storeCapacity, storedFood } from "../state/colonies.ts";
import { type Flag, jobFor } from "../state/flags.ts";
import { cellGoal } from "../state/goals.ts";
import { foodWanted, freeCradles } from "../state/nurseries.ts";
import { nestSpace, SURFACE } from "../state/terrain.ts";
import type { World } from "../state/world.ts";
import { blockOnRaid } from "./raids.ts";

// Why things are not getting done, in words that say what would mend it.

export function isSealed(colony: Colony): boolean {
  return !colony.entrances.some(({ leadsHome }) => leadsHome);
}

/** By the field to the throne, which lasts. The one to the faces starts again with every cell that is dug. */
function canReachFace(world: World, { id, nest }: Colony): boolean {
  const isReached = (face: Cell): boolean => canReach(world, nestSpace(id), face, cellGoal(nest.throne));
  for (const cell of nest.cache.planned) if (facesAt(nest, cell).some(isReached)) return true;
  return false;
}

export function blockOnJob(world: World, colony: Colony, job: JobName): string | undefined {
  const { nest, inJob } = colony;
  switch (job) {
    case "explorer":
      if (inJob[Job.Explorer] === 0) return "Nobody is looking for food.";
      if (isSealed(colony)) return "A plug shuts the way out.";
      if (nest.stores.length === 0) return "There is no store to bring food to.";
      if (storedFood(colony) * 100 >= storeCapacity(world.rules, colony) * 95)
        return "The stores are full. Dig more room.";
      return world.sky.raining ? "Rain has washed the trails away." : undefined;
    case "miner":
      if (nest.plannedCells === 0) return undefined;
      if (inJob[Job.Miner] === 0) return `${nest.plannedCells} cells are marked, but nobody is digging.`;
      return canReachFace(world, colony) ? undefined : "A plug shuts them off from the marked cells.";
    case "childcare":
      return blockOnBrood(world, colony);
    case "foodmanager":
      if (nest.stores.length === 0) return "There is no store to work at.";
      return inJob[Job.FoodManager] === 0 ? "With nobody at the stores, every visit is slow." : undefined;
    case "warrior":
      return inJob[Job.Warrior] === 0 && colony.alarms.length > 0
        ? "There are no warriors to answer the alarm."
        : undefined;
  }
}

export function blockOnBrood(world: World, colony: Colony): string | undefined {
  const { nurseries } = colony.nest;
  if (broodCount(colony) === 0) return undefined;
  if (nurseries.length === 0) return "There is no nursery for the eggs.";
  if (colony.inJob[Job.Childcare] === 0) return "Nobody is tending the brood.";
  if (
    foodForBrood(world, colony) === 0 &&
    nurseries.some((nursery) => nursery.larder === 0 && foodWanted(nursery) > 0)
  ) {
    return "There is no food to spare for the larvae.";
  }
  const isFull = nurseries.every((nursery) => freeCradles(world.rules, nursery) === 0);
  return isFull && colony.eggsWaiting > 0 ? "The nurseries are full. Dig more room." : undefined;
}

export function blockOnFlag(world: World, colony: Colony, flag: Flag): string | undefined {
  const isForage = flag.kind === "forage";
  if (colony.inJob[jobFor(flag.kind)] === 0)
    return `The colony has no ${isForage ? "explorers" : "warriors"}.`;
  if (flag.space === SURFACE && isSealed(colony)) return "A plug shuts the way out.";
  if (flag.raid) return blockOnRaid(world, colony, flag, flag.raid);
  if (!isForage) return undefined;
  const { surface, players, knowledge } = world;
  const { team } = players[colony.player];
  const reach = flag.radius + 2;
  const isNear = (cell: Cell): boolean => squaredSpan(surface, flag.cell, cell) <= reach * reach;
  const known = knowledge.get(team);
  for (const cell of [...surface.piles.keys(), ...(known?.piles.keys() ?? [])])
    if (isNear(cell) && knownPile(world, team, SURFACE, cell)) return undefined;
  return sightIn(world, team, SURFACE)(flag.cell) ? "There is no food here." : "No food has been seen here.";
}
