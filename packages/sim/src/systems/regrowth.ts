import { below, between, type Cell } from "@formicary/engine";
import { isOpen } from "@formicary/protocol/colony";
import { dropPerishable, removePile } from "../life/piles.ts";
import { nearestColony } from "../life/sightings.ts";
import { isFogged, sightIn } from "../space/sight.ts";
import { claimantNear } from "../space/sites.ts";
import type { Colony } from "../state/colonies.ts";
import { record } from "../state/events.ts";
import { SURFACE } from "../state/terrain.ts";
import type { World } from "../state/world.ts";
import { BEATS_PER_SECOND, secondsOn } from "../timelines.ts";

/** Growth is counted so finely that each beat adds a whole number: ten-thousandths of a food a minute. */
const FINENESS = 10_000;
const ONE_FOOD = FINENESS * 60 * BEATS_PER_SECOND.daylight;
const LONGEST_WAIT_BEATS = 120 * BEATS_PER_SECOND.daylight;
const SMALLEST_OF_ALL = 4;
const PILES_PER_FRUIT = 10;
const CLEAR_OF_ENTRANCES = 4;
const HEARD_FALLING = 45;
const TRIES_FOR_A_PLACE = 20;

/** Food grows on every daylight beat, and withers once a second. */
export function regrow(world: World, beats: number): void {
  const { regrowth, rules, timelines } = world;
  const perBeat = Math.round(rules.foodRegrowth * FINENESS) * world.surface.openCells;
  regrowth.grown += perBeat * beats;
  // On a small map a full pile would be an hour in coming.
  const largest = Math.max(SMALLEST_OF_ALL, Math.floor((perBeat * LONGEST_WAIT_BEATS) / ONE_FOOD));
  while (
    regrowth.grown >= Math.min(regrowth.next, largest) * ONE_FOOD &&
    growPile(world, Math.min(regrowth.next, largest))
  );

  if (timelines.daylight.elapsed % BEATS_PER_SECOND.daylight < beats) {
    wither(world);
    milkAphids(world);
  }
}

/** False if no place was found this time. */
function growPile(world: World, amount: number): boolean {
  const { regrowth, rules, random } = world;
  const cell = placeForPile(world);
  if (cell === undefined) return false;
  dropPerishable(world, cell, regrowth.fruit ? "fruit" : "seeds", amount);
  world.ledger.added += amount;
  for (const witness of regrowth.fruit ? witnessesOfFall(world, cell) : [])
    if (witness) record(world, witness, SURFACE, cell, { kind: "windfall", amount });
  regrowth.grown -= amount * ONE_FOOD;
  regrowth.fruit = below(random, PILES_PER_FRUIT) === 0;
  regrowth.next = regrowth.fruit ? rules.fruitFood : between(random, rules.smallestPile, rules.largestPile);
  return true;
}

/** Under fog it has to be seen, and each team that sees it is told. */
function witnessesOfFall(world: World, cell: Cell): (Colony | undefined)[] {
  if (!isFogged(world)) return [claimantNear(world, cell, HEARD_FALLING)];
  return [...world.knowledge.keys()]
    .filter((team) => sightIn(world, team, SURFACE)(cell))
    .map((team) => nearestColony(world, team, cell));
}

/** Clear of the entrances, unless the map is too small for that. */
function placeForPile(world: World): Cell | undefined {
  const { ground } = world.surface;
  let place: Cell | undefined;
  for (let tries = 0; tries < TRIES_FOR_A_PLACE; tries++) {
    const cell = below(world.random, ground.length) as Cell;
    if (!isOpen(ground[cell])) continue;
    place = cell;
    if (!claimantNear(world, cell, CLEAR_OF_ENTRANCES)) break;
  }
  return place;
}

function wither(world: World): void {
  const second = secondsOn(world.timelines, "daylight");
  for (const pile of world.surface.piles.values()) {
    if (pile.withersAt === undefined || second < pile.withersAt) continue;
    world.ledger.consumed += pile.amount;
    removePile(world, SURFACE, pile);
  }
}

function milkAphids(world: World): void {
  for (const { nest } of world.colonies) {
    for (const root of nest.piles.values()) {
      if (root.reserve === 0) continue;
      root.reserve--;
      root.amount++;
      world.ledger.added++;
    }
  }
}
