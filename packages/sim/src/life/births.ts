import { addRow, below, between, type Cell, NO_CELL, pick } from "@formicary/engine";
import { LIMITS } from "@formicary/protocol";
import type { Caste, Job } from "@formicary/protocol/colony";
import type { Ant, AntId } from "../state/ants.ts";
import { costOf, type Young } from "../state/brood.ts";
import type { Colony } from "../state/colonies.ts";
import type { Nursery } from "../state/nurseries.ts";
import { nestSpace } from "../state/terrain.ts";
import type { World } from "../state/world.ts";
import { fullHealth, needsFood, secondsFrom } from "./bodies.ts";
import { countIn } from "./errands.ts";

/** Adds an adult to a nest, with `belly` seconds of food in her. */
export function addAnt(world: World, colony: Colony, job: Job, cell: Cell, belly: number): Ant {
  const { ants, rules, random } = world;
  const ant = addRow(ants) as Ant;
  ants.serial[ant] = ++world.serial;
  ants.id[ant] = (++world.players[colony.player].born * LIMITS.players + colony.player) as AntId;
  ants.colony[ant] = colony.id;
  ants.job[ant] = job;
  ants.generation[ant] = colony.generation;
  ants.health[ant] = fullHealth(world, ant);
  ants.belly[ant] = needsFood(rules, job) ? belly : rules.fullSeconds;
  ants.lifespan[ant] = Math.floor((rules.lifeSeconds * between(random, 80, 120)) / 100);
  ants.space[ant] = nestSpace(colony.id);
  ants.cell[ant] = cell;
  ants.heading[ant] = below(random, 8);
  ants.progressAt[ant] = world.tick;
  ants.post[ant] = NO_CELL;
  countIn(world, ant, 1);
  return ant;
}

/** Half of what a larva was fed is still in her when she hatches, so no food comes from nothing. */
export function newbornBelly({ rules }: World, job: Job, fed: number): number {
  return Math.min(rules.fullSeconds, secondsFrom(rules, job, fed) >> 1);
}

export function layEgg(world: World, colony: Colony, caste: Caste, cell: Cell): Young {
  const { brood } = world;
  const young = addRow(brood) as Young;
  brood.serial[young] = ++world.serial;
  brood.colony[young] = colony.id;
  brood.caste[young] = caste;
  brood.cell[young] = cell;
  colony.broodOf[caste]++;
  colony.eggsWaiting++;
  return young;
}

/** Lays an egg down somewhere in a nursery. */
export function cradle(world: World, young: Young, nursery: Nursery): void {
  const { brood } = world;
  brood.cell[young] = pick(world.random, nursery.cells);
  brood.carrier[young] = 0;
  nursery.brood++;
  nursery.appetite += costOf(world.rules, brood.caste[young]);
}
