import { type Cell, cellsAround, pointOf, squaredDistance } from "@formicary/engine";
import { type Refusal, refuse } from "@formicary/protocol";
import { type CommandOf, isOpen } from "@formicary/protocol/colony";
import { barToNewQueen } from "../life/founding.ts";
import { claimantNear } from "../space/sites.ts";
import type { Colony } from "../state/colonies.ts";
import type { World } from "../state/world.ts";
import { cellIn, isRefusal, ownColony } from "./targets.ts";

export function found(world: World, player: number, command: CommandOf<"found">): Refusal | undefined {
  const colony = ownColony(world, player, command.colony);
  if (isRefusal(colony)) return colony;
  const asked = cellIn(world.surface, command);
  if (isRefusal(asked)) return asked;
  const { radius = 0, share = colony.founding?.share ?? 0 } = command;
  const offBy = (cell: Cell): number => squaredDistance(pointOf(world.surface, cell), command);
  const site = cellsAround(world.surface, asked, radius)
    .filter((cell) => offBy(cell) <= radius * radius)
    .sort((first, second) => offBy(first) - offBy(second))
    .find((cell) => !faultOfSite(world, colony, cell));
  if (site === undefined) return faultOfSite(world, colony, asked);

  const refusal = colony.founding ? undefined : barToNewQueen(world, colony);
  if (!refusal) colony.founding = { site, share, stage: colony.founding?.stage ?? "ordered" };
  return refusal;
}

function faultOfSite(world: World, colony: Colony, site: Cell): Refusal | undefined {
  if (!isOpen(world.surface.ground[site]))
    return refuse("blocked", "A colony cannot be founded on rock or water.");
  const { colonySpacing } = world.rules;
  if (!claimantNear(world, site, colonySpacing, colony)) return undefined;
  return refuse("too-close", `A new colony must be at least ${colonySpacing} cells from any other.`);
}
