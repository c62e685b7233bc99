import type { Cell } from "@formicary/engine";
import { type Refusal, refuse } from "@formicary/protocol";
import { type CommandOf, Ground, isOpen } from "@formicary/protocol/colony";
import { callMiners } from "../life/errands.ts";
import { isWithinReach, planRoute, planWaysTo } from "../life/plans.ts";
import { canReach } from "../space/routes.ts";
import type { Colony } from "../state/colonies.ts";
import { cellGoal } from "../state/goals.ts";
import { nestSpace } from "../state/terrain.ts";
import type { World } from "../state/world.ts";
import { cellIn, isRefusal, ownColony } from "./targets.ts";

export function dig(world: World, player: number, command: CommandOf<"dig">): Refusal | undefined {
  const colony = ownColony(world, player, command.colony);
  if (isRefusal(colony)) return colony;
  const cell = cellIn(colony.nest, command);
  if (isRefusal(cell)) return cell;
  return planTunnel(world, colony, cell, command.urgent ?? true);
}

export function planTunnel(world: World, colony: Colony, cell: Cell, urgent: boolean): Refusal | undefined {
  const { nest } = colony;
  if (nest.ground[cell] === Ground.Rock) return refuse("rock", "That is rock, which cannot be dug.");
  if (isOpen(nest.ground[cell]) && canReach(world, nestSpace(colony.id), cell, cellGoal(nest.throne))) {
    return refuse("already-dug", "That is dug already.");
  }
  if (!isWithinReach(nest, cell)) return refuse("no-way", "Rock shuts that place off from the nest.");
  planRoute(nest, [cell], urgent);
  planWaysTo(nest, [cell], urgent);
  if (urgent) callMiners(world, colony);
  return undefined;
}
