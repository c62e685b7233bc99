import { type Refusal, refuse } from "@formicary/protocol";
import { type CommandOf, isOpen } from "@formicary/protocol/colony";
import { barToNewQueen } from "../life/founding.ts";
import { clearSiteNear } from "../space/sites.ts";
import type { World } from "../state/world.ts";
import { cellIn, isRefusal, ownColony } from "./targets.ts";

export function found(world: World, player: number, command: CommandOf<"found">): Refusal | undefined {
  const colony = ownColony(world, player, command.colony);
  if (isRefusal(colony)) return colony;
  const asked = cellIn(world.surface, command);
  if (isRefusal(asked)) return asked;
  const { radius = 0, share = colony.founding?.share ?? 0 } = command;
  const { colonySpacing } = world.rules;
  const site = clearSiteNear(world, colony, asked, radius, colonySpacing);
  if (site === undefined) {
    return isOpen(world.surface.ground[asked])
      ? refuse("too-close", `A new colony must be at least ${colonySpacing} cells from any other.`)
      : refuse("blocked", "A colony cannot be founded on rock or water.");
  }

  const refusal = colony.founding ? undefined : barToNewQueen(world, colony);
  if (!refusal) colony.founding = { site, share, stage: colony.founding?.stage ?? "ordered" };
  return refusal;
}
