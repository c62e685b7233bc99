import { between } from "@formicary/engine";
import type { World } from "../state/world.ts";
import { secondsOn } from "../timelines.ts";

/** Showers wash every trail away, and none can be laid until they pass. */
export function changeWeather(world: World): void {
  const { sky, rules } = world;
  const second = secondsOn(world.timelines, "daylight");
  if (!rules.weather || second < sky.changesAt) return;
  sky.raining = !sky.raining;
  const usual = sky.raining ? rules.rainSeconds : rules.drySeconds;
  sky.changesAt = second + Math.ceil((usual * between(world.random, 75, 125)) / 100);
  if (sky.raining) for (const { scent } of world.colonies) scent.strength.fill(0);
}
