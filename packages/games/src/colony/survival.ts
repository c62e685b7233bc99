import { LIMITS } from "@formicary/protocol";
import type { Goal } from "@formicary/protocol/colony";
import {
  type Audience,
  isFogged,
  isOnSide,
  placeForWave,
  releaseWave,
  secondsOn,
  teamTotal,
  type Wave,
  type World,
} from "@formicary/sim";

export interface Survival {
  next: Wave;
  /** The second, on the daylight timeline, at which it comes. */
  dueAt: number;
}

const POINTS = { second: 1, kill: 2, wave: 100 };
const WAVES_PER_SPIDER = 3;

export function startSurvival(world: World): Survival {
  return {
    next: { number: 1, from: placeForWave(world), raiders: world.rules.firstWave, spiders: 0 },
    dueAt: world.rules.waveSeconds,
  };
}

/** Waves grow by a share of the last, so they outgrow any colony in the end. */
export function sendWaves(world: World, survival: Survival): void {
  const { rules } = world;
  if (secondsOn(world.timelines, "daylight") < survival.dueAt) return;
  const { number, raiders } = survival.next;
  releaseWave(world, survival.next);
  survival.dueAt += rules.waveSeconds;
  survival.next = {
    number: number + 1,
    from: placeForWave(world),
    raiders: Math.min(LIMITS.creatures, raiders + Math.ceil((raiders * rules.waveGrowthPercent) / 100)),
    spiders: Math.floor((number + 1) / WAVES_PER_SPIDER),
  };
}

/** Time counts on the timeline that brings the waves, so that freezing them earns nothing. */
export function scoreOf(world: World, survival: Survival, audience: Audience = "spectators"): number {
  const isTold = (team: number): boolean => isOnSide(audience, team) || !isFogged(world);
  const teams = new Set(world.players.map(({ team }) => team).filter(isTold));
  const kills = [...teams].reduce((sum, team) => sum + teamTotal(world, team, "kills"), 0);
  return (
    secondsOn(world.timelines, "daylight") * POINTS.second +
    kills * POINTS.kill +
    (survival.next.number - 1) * POINTS.wave
  );
}

export function survivalFacts(
  world: World,
  survival: Survival,
  audience: Audience,
): NonNullable<Goal["survival"]> {
  const { number, from, raiders, spiders } = survival.next;
  return {
    wave: number - 1,
    secondsToNext: survival.dueAt - secondsOn(world.timelines, "daylight"),
    next: { creatures: raiders + spiders, ...from },
    score: scoreOf(world, survival, audience),
  };
}
