import { between, pick } from "@formicary/engine";
import { LIMITS } from "@formicary/protocol";
import { isFogged } from "../space/sight.ts";
import type { Colony } from "../state/colonies.ts";
import type { World } from "../state/world.ts";
import { colonyName } from "./names.ts";

// Numbers that count up tell how many came before. So under fog, those that players are told are drawn by lot.

/** Each player has this many to draw from: more than their share of colonies, and all below 1,000. */
const LOTS = 58;
const MOST_CREATURE_NUMBER = 999_999;

/** A seat's starting colonies are known to everyone, as are any that were founded before fog fell. */
export function isPublic({ number }: Colony): boolean {
  return number < LIMITS.colonies;
}

export function nextPublicNumber({ colonies }: World): number {
  return colonies.filter(isPublic).length;
}

/** For the colony that a young queen is founding. */
export function christen(world: World, player: number): { number: number; name: string } {
  if (!isFogged(world)) return { number: world.colonies.length, name: colonyName(world.colonies.length) };
  const own = world.colonies.filter((colony) => colony.player === player);
  const lots = Array.from({ length: LOTS }, (_, lot) => ({
    number: LIMITS.colonies + lot * LIMITS.players + player,
    name: colonyName(lot),
  })).filter(({ number }) => !own.some((colony) => colony.number === number));
  const unheardOf = lots.filter(({ name }) => !own.some((colony) => colony.name === name));
  return pick(world.random, unheardOf.length > 0 ? unheardOf : lots);
}

export function numberForCreature(world: World, id: number): number {
  if (!isFogged(world)) return id;
  const others = [...world.creatures.values()];
  for (;;) {
    const number = between(world.random, 1, MOST_CREATURE_NUMBER);
    if (!others.some((other) => other.number === number)) return number;
  }
}
