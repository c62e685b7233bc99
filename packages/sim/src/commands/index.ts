import type { Refusal } from "@formicary/protocol";
import type { Command } from "@formicary/protocol/colony";
import type { World } from "../state/world.ts";
import { assign } from "./assign.ts";
import { call } from "./call.ts";
import { dig } from "./dig.ts";
import { dismiss } from "./dismiss.ts";
import { flag, unflag } from "./flag.ts";
import { found } from "./found.ts";
import { mix } from "./mix.ts";
import { order } from "./order.ts";
import { paint } from "./paint.ts";
import { possess } from "./possess.ts";
import { staff } from "./staff.ts";
import { steer } from "./steer.ts";
import { surrender } from "./surrender.ts";
import { setTimeline } from "./timeline.ts";

/** The world knows nothing of the autopilot. */
type WorldCommand = Exclude<Command, { type: "autopilot" }>;

/** The one door for players and autopilots alike. A refused command changes nothing. */
export function applyCommand(world: World, player: number, command: WorldCommand): Refusal | undefined {
  switch (command.type) {
    case "dig":
      return dig(world, player, command);
    case "paint":
      return paint(world, player, command);
    case "mix":
      return mix(world, player, command);
    case "staff":
      return staff(world, player, command);
    case "assign":
      return assign(world, player, command);
    case "order":
      return order(world, player, command);
    case "dismiss":
      return dismiss(world, player, command);
    case "found":
      return found(world, player, command);
    case "flag":
      return flag(world, player, command);
    case "unflag":
      return unflag(world, player, command);
    case "possess":
      return possess(world, player, command);
    case "steer":
      return steer(world, player, command);
    case "call":
      return call(world, player, command);
    case "surrender":
      return surrender(world, player);
    case "timeline":
      return setTimeline(world, command);
  }
}
