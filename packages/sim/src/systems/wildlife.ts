import { chance } from "@formicary/engine";
import { addCreature, placeNear } from "../creatures/arrivals.ts";
import { NO_ANT } from "../state/ants.ts";
import { type Colony, populationOf } from "../state/colonies.ts";
import { daylightOf } from "../state/daylight.ts";
import type { World } from "../state/world.ts";

const MOST_SPIDERS_PER_COLONY = 12;
const BEETLES_PER_COLONY = 2;
/** The others lie in wait further out. */
const WAITS_AT_THE_DOOR_PERCENT = 50;

/** Spiders come at nightfall and go at sunrise, when beetles wander in. */
export function comeAndGo(world: World): void {
  const { night } = daylightOf(world);
  if (night === world.sky.night) return;
  world.sky.night = night;
  for (const creature of world.creatures.values())
    if (creature.nocturnal) world.creatures.delete(creature.id);
  if (!world.rules.predators) return;

  const living = world.colonies.filter(({ queen }) => queen !== NO_ANT);
  for (const colony of living) {
    if (night) sendSpiders(world, colony);
    else sendBeetle(world, colony, living.length);
  }
}

/** A bigger colony draws more of them. A tiny one goes unnoticed. */
function sendSpiders(world: World, colony: Colony): void {
  const spiders = Math.min(
    MOST_SPIDERS_PER_COLONY,
    Math.round(populationOf(colony) / world.rules.antsPerSpider),
  );
  for (let count = 0; count < spiders; count++) {
    const start = placeNear(world, colony, 26, 36);
    const haunt = chance(world.random, WAITS_AT_THE_DOOR_PERCENT)
      ? colony.entrances[0].surface
      : placeNear(world, colony, 10, 20);
    if (start !== undefined) addCreature(world, "spider", start, { haunt, nocturnal: true });
  }
}

/** Beetles are food, so none come where nothing grows. */
function sendBeetle(world: World, colony: Colony, colonies: number): void {
  const beetles = [...world.creatures.values()].filter(({ kind }) => kind === "beetle").length;
  if (world.rules.foodRegrowth === 0 || beetles >= colonies * BEETLES_PER_COLONY) return;
  const place = placeNear(world, colony, 16, 34);
  if (place !== undefined) addCreature(world, "beetle", place);
}
