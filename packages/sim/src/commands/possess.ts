import type { Refusal } from "@formicary/protocol";
import type { CommandOf } from "@formicary/protocol/colony";
import { finish, setFlag } from "../life/errands.ts";
import { letGo } from "../life/possession.ts";
import { Order } from "../state/ants.ts";
import type { World } from "../state/world.ts";
import { isRefusal, ownAnts } from "./targets.ts";

export function possess(world: World, player: number, command: CommandOf<"possess">): Refusal | undefined {
  const chosen = command.ant === undefined ? [] : ownAnts(world, player, [command.ant]);
  if (isRefusal(chosen)) return chosen;
  letGo(world, world.players[player]);
  for (const ant of chosen) {
    world.players[player].possession = { serial: world.ants.serial[ant], dx: 0, dy: 0, heardAt: world.tick };
    world.ants.order[ant] = Order.None;
    setFlag(world, ant, undefined);
    finish(world, ant);
  }
  return undefined;
}
