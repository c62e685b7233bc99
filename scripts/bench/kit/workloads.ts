import { Match } from "@formicary/engine";
import { colonyGame } from "@formicary/games";
import { generateMap } from "@formicary/mapkit";
import { type ColonyMap, forEachName, JOBS, TICKS_PER_SECOND } from "@formicary/protocol/colony";
import type { Ant } from "../../../packages/sim/src/state/ants.ts";
import { antsIn, type ColonyMatch, mapOf, summary } from "../../soak/runs.ts";
import { whole } from "./figures.ts";

const SUPERCOLONY_ANTS = 100_000;
const SIDES = 4;
/** At this rate a walking ant steps on every tick. */
export const BRISK = 2;

/** The shipped map, or a smaller one with its rules, its mix of jobs and its land and nest for each ant. */
export function supercolonyOf(ants: number, movement = BRISK, sides = SIDES): ColonyMap {
  const full = mapOf("supercolony");
  const timelines = { ...full.timelines, movement };
  if (ants === SUPERCOLONY_ANTS) return { ...full, timelines };
  const share = (amount: number): number => Math.round((amount * ants * SIDES) / SUPERCOLONY_ANTS / sides);
  const side = (cells: number, least: number): number =>
    Math.max(least, Math.round(cells * Math.sqrt(ants / SUPERCOLONY_ANTS)));
  const [width, height] = [side(full.surface.width, 96), side(full.surface.height, 96)];
  const land = mapOf(generateMap({ players: sides, seed: full.seed, width, height }));
  return mapOf({
    ...full,
    timelines,
    surface: land.surface,
    rules: { ...full.rules, layingMost: share(full.rules.layingMost) },
    colonies: full.colonies.slice(0, sides).map((colony, place) => ({
      ...colony,
      x: land.colonies[place].x,
      y: land.colonies[place].y,
      ants: forEachName(JOBS, (job) => share(colony.ants[job])),
      food: share(colony.food),
      brood: share(colony.brood),
      nest: { width: side(colony.nest.width, 96), height: side(colony.nest.height, 64) },
    })),
  });
}

/** A match that has run until its ants are out of the nests and at work. */
export function underWay(map: ColonyMap, seconds = 30): ColonyMatch {
  const match = Match.start(colonyGame, { map, seed: 1 });
  while (match.tick < seconds * TICKS_PER_SECOND) match.step();
  return match;
}

/** Shows that the ants are busy. It plays ten seconds to count them. */
export function bustleOf(match: ColonyMatch): string {
  const { ants } = match.state.world;
  const delivered = (): number =>
    summary(match).colonies.reduce((food, colony) => food + colony.delivered, 0);
  const [second, before] = [match.tick / TICKS_PER_SECOND, delivered()];
  const population = antsIn(match);
  let [moved, present] = [0, 0];
  for (let ticks = 0; ticks < 10 * TICKS_PER_SECOND; ticks++) {
    const { count, serial, cell } = structuredClone({
      count: ants.count,
      serial: ants.serial,
      cell: ants.cell,
    });
    match.step();
    // Both lists ascend by serial, and the dead drop out of the later one.
    for (let was = 0 as Ant, now = 0 as Ant; was < count; was++) {
      if (ants.serial[now] !== serial[was]) continue;
      moved += Number(ants.cell[now] !== cell[was]);
      now++;
      present++;
    }
  }
  const income = whole((delivered() - before) * 6);
  return `at ${second} s: ${whole(population)} ants, ${whole((moved * 100) / present)}% moving on each tick, ${income} food delivered a minute`;
}
