import type { Refusal } from "@formicary/protocol";
import type { CommandOf } from "@formicary/protocol/colony";
import { finish } from "../life/errands.ts";
import { Order } from "../state/ants.ts";
import type { World } from "../state/world.ts";
import { isRefusal, ownAnts } from "./targets.ts";

export function dismiss(world: World, player: number, command: CommandOf<"dismiss">): Refusal | undefined {
  const chosen = ownAnts(world, player, command.ants);
  if (isRefusal(chosen)) return chosen;
  for (const ant of chosen) {
    if (world.ants.order[ant] === Order.None) continue;
    world.ants.order[ant] = Order.None;
    finish(world, ant);
  }
  return undefined;
}
