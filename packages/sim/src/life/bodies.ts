import { Burden, FULL_GROWN_GENERATION, Job, type Rules } from "@formicary/protocol/colony";
import type { Ant, Haul } from "../state/ants.ts";
import { HEALTH_SCALE } from "../state/creatures.ts";
import type { World } from "../state/world.ts";
import { BEATS_PER_SECOND } from "../timelines.ts";

const SIZE_PERCENT = [75, 85, 93, 100];

/** From 1 to 4. */
export function sizeOf({ ants }: World, ant: Ant): number {
  return ants.job[ant] === Job.Queen
    ? FULL_GROWN_GENERATION
    : Math.min(ants.generation[ant], FULL_GROWN_GENERATION);
}

/** Her share of a full-grown ant's load, health, bite and digging. */
export function sizePercent(world: World, ant: Ant): number {
  return SIZE_PERCENT[sizeOf(world, ant) - 1];
}

export function loadLimit(world: World, ant: Ant): number {
  return Math.ceil((world.rules.load * sizePercent(world, ant)) / 100);
}

export function roomInCrop(world: World, ant: Ant): number {
  return loadLimit(world, ant) - world.ants.load[ant];
}

/** Adds to her load. The caller takes the food from its source. */
export function fillCrop({ ants }: World, ant: Ant, amount: number, from: Haul, kind = Burden.Seeds): void {
  ants.load[ant] += amount;
  ants.loadKind[ant] = kind;
  ants.hauled[ant] = from;
}

/** Hundredths of health, on each action beat. */
export function biteOf(world: World, ant: Ant): number {
  const { rules, ants } = world;
  const isBig = ants.job[ant] === Job.Warrior || ants.job[ant] === Job.Queen;
  return Math.floor(
    ((isBig ? rules.warriorDamage : rules.workerDamage) * sizePercent(world, ant)) / BEATS_PER_SECOND.action,
  );
}

/** In hundredths. */
export function fullHealth(world: World, ant: Ant): number {
  const { rules, ants } = world;
  if (ants.job[ant] === Job.Queen) return rules.queenHealth * HEALTH_SCALE;
  const grown = ants.job[ant] === Job.Warrior ? rules.warriorHealth : rules.workerHealth;
  return Math.ceil((grown * sizePercent(world, ant)) / 100) * HEALTH_SCALE;
}

/** Food a minute. */
function upkeepFor(rules: Rules, job: Job): number {
  if (job === Job.Queen) return rules.queenUpkeep;
  return job === Job.Warrior ? rules.warriorUpkeep : rules.workerUpkeep;
}

export function needsFood(rules: Rules, job: Job): boolean {
  return upkeepFor(rules, job) > 0;
}

/** How long some food keeps an ant of this job going. */
export function secondsFrom(rules: Rules, job: Job, food: number): number {
  return needsFood(rules, job) ? Math.floor((food * 60) / upkeepFor(rules, job)) : rules.fullSeconds;
}

export function isHungry(world: World, ant: Ant): boolean {
  const { rules, ants } = world;
  return ants.belly[ant] * 100 <= rules.fullSeconds * rules.hungryPercent && appetiteOf(world, ant) > 0;
}

/** The whole units of food that she has room for. */
export function appetiteOf({ rules, ants }: World, ant: Ant): number {
  return Math.floor(
    ((rules.fullSeconds - Math.max(0, ants.belly[ant])) * upkeepFor(rules, ants.job[ant])) / 60,
  );
}

/** She eats what she has room for, and says how much that was. The caller takes it from its source. */
export function eat(world: World, ant: Ant, offered: number): number {
  const { rules, ants } = world;
  const eaten = Math.min(offered, appetiteOf(world, ant));
  if (eaten === 0) return 0;
  ants.belly[ant] = Math.max(0, ants.belly[ant]) + secondsFrom(rules, ants.job[ant], eaten);
  world.ledger.consumed += eaten;
  return eaten;
}
