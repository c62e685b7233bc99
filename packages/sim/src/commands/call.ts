import { type Refusal, refuse } from "@formicary/protocol";
import { type CommandOf, Job } from "@formicary/protocol/colony";
import { finish } from "../life/errands.ts";
import { dismissFollowers, followersOf } from "../life/possession.ts";
import { gapBetween } from "../space/pursuit.ts";
import { type Ant, Order } from "../state/ants.ts";
import { spaceOf, type World } from "../state/world.ts";
import { isRefusal, ownPossessed } from "./targets.ts";

const CALLED_AT_ONCE = 8;
const MOST_FOLLOWERS = 32;
/** As good as this many cells further off. */
const RELUCTANCE = { otherSpace: 25, indoorJob: 60 };

export function call(world: World, player: number, command: CommandOf<"call">): Refusal | undefined {
  const { ants } = world;
  const held = ownPossessed(world, player);
  if (isRefusal(held)) return held;
  if (command.dismiss) {
    dismissFollowers(world, world.players[player]);
    return undefined;
  }
  const room = MOST_FOLLOWERS - followersOf(world, world.players[player]).length;
  if (room <= 0) return refuse("too-many-followers", `One ant can lead ${MOST_FOLLOWERS} others at most.`);

  const leader = held.ant;
  const free: { ant: Ant; reluctance: number }[] = [];
  for (let ant = 0 as Ant; ant < ants.count; ant++) {
    if (
      ant === leader ||
      ants.colony[ant] !== ants.colony[leader] ||
      ants.job[ant] === Job.Queen ||
      ants.order[ant] !== Order.None
    )
      continue;
    const isNear = ants.space[ant] === ants.space[leader];
    const distance = isNear
      ? gapBetween(spaceOf(world, ants.space[ant]), ants.cell[ant], ants.cell[leader])
      : RELUCTANCE.otherSpace;
    const worksOutside = ants.job[ant] === Job.Explorer || ants.job[ant] === Job.Warrior;
    free.push({ ant, reluctance: distance + (worksOutside ? 0 : RELUCTANCE.indoorJob) });
  }
  if (free.length === 0) return refuse("nobody-to-call", "There is nobody left to answer her.");
  held.possession.heardAt = world.tick;
  for (const { ant } of free
    .sort((first, second) => first.reluctance - second.reluctance)
    .slice(0, Math.min(room, CALLED_AT_ONCE))) {
    ants.order[ant] = Order.Follow;
    finish(world, ant);
  }
  return undefined;
}
