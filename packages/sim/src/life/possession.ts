import { type Ant, antWithSerial, NO_ANT, Order } from "../state/ants.ts";
import type { Player } from "../state/players.ts";
import { Task } from "../state/tasks.ts";
import { colonyOf, type World } from "../state/world.ts";
import { finish } from "./errands.ts";

export function possessedBy(world: World, { possession }: Player): Ant {
  return possession ? antWithSerial(world.ants, possession.serial) : NO_ANT;
}

export function isPossessed(world: World, ant: Ant): boolean {
  return world.players[colonyOf(world, ant).player].possession?.serial === world.ants.serial[ant];
}

export function followersOf(world: World, player: Player): Ant[] {
  const followers: Ant[] = [];
  for (let ant = 0 as Ant; ant < world.ants.count; ant++) {
    if (world.ants.order[ant] === Order.Follow && world.players[colonyOf(world, ant).player] === player)
      followers.push(ant);
  }
  return followers;
}

/** Those in the middle of a fight or a haul see it through. */
export function dismissFollowers(world: World, player: Player): void {
  for (const ant of followersOf(world, player)) {
    world.ants.order[ant] = Order.None;
    if (world.ants.task[ant] === Task.Follow) finish(world, ant);
  }
}

export function letGo(world: World, player: Player): void {
  const ant = possessedBy(world, player);
  player.possession = undefined;
  if (ant !== NO_ANT && world.ants.task[ant] === Task.Possessed) finish(world, ant);
  dismissFollowers(world, player);
}
