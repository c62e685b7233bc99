import { type Ant, NO_ANT } from "../state/ants.ts";
import { type Colony, storedFood, upkeepOf } from "../state/colonies.ts";
import { Task } from "../state/tasks.ts";
import type { World } from "../state/world.ts";
import { appetiteOf, isHungry } from "./bodies.ts";

/** She is fed well before she is hungry, so that she need not leave off laying. */
const QUEEN_FED_BELOW_PERCENT = 65;
/** Larvae can wait. They get nothing that the adults would need within this time. */
const ADULTS_RESERVE_SECONDS = 20;

/** The food that the queen would take now. */
export function queensMeal(world: World, { queen }: Colony): number {
  if (queen === NO_ANT) return 0;
  const peckish = world.ants.belly[queen] * 100 <= world.rules.fullSeconds * QUEEN_FED_BELOW_PERCENT;
  return peckish || isHungry(world, queen) ? appetiteOf(world, queen) : 0;
}

/** What this ant may eat from the stores. The queen eats first. */
export function foodOnOffer(world: World, colony: Colony, ant: Ant): number {
  return Math.max(0, storedFood(colony) - (ant === colony.queen ? 0 : queensMeal(world, colony)));
}

export function foodForBrood(world: World, colony: Colony): number {
  const reserve = Math.floor((upkeepOf(world.rules, colony) * ADULTS_RESERVE_SECONDS) / 60);
  return Math.max(0, storedFood(colony) - queensMeal(world, colony) - reserve);
}

/** The queen is hungry and there is nothing for her, so everyone forages. */
export function isFamine(world: World, colony: Colony): boolean {
  return colony.queen !== NO_ANT && isHungry(world, colony.queen) && storedFood(colony) === 0;
}

/** Food that others are on their way to eat does not count: in a shortage she does better to search. */
export function canEatAtHome(world: World, colony: Colony, ant: Ant): boolean {
  const spokenFor = ant === colony.queen ? 0 : colony.atTask[Task.Eat] * world.rules.workerUpkeep;
  return foodOnOffer(world, colony, ant) > spokenFor;
}

/** Too short for the queen to lay. */
export function isShortOfFood({ rules }: World, colony: Colony): boolean {
  return storedFood(colony) * 60 < upkeepOf(rules, colony) * rules.layingReserveSeconds;
}
