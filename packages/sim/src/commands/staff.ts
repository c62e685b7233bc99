import type { Cell } from "@formicary/engine";
import { type Refusal, refuse } from "@formicary/protocol";
import type { CommandOf } from "@formicary/protocol/colony";
import { storeAt } from "../state/nest.ts";
import type { World } from "../state/world.ts";
import { isRefusal, ownColony } from "./targets.ts";

export function staff(world: World, player: number, command: CommandOf<"staff">): Refusal | undefined {
  const colony = ownColony(world, player, command.colony);
  if (isRefusal(colony)) return colony;
  const store = storeAt(colony.nest, command.store as Cell);
  if (!store) return refuse("no-such-store", `${colony.name} has no store ${command.store}.`);
  store.staffing = command.workers === "auto" ? undefined : command.workers;
  return undefined;
}
