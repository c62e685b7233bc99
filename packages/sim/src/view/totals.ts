import { type ObjectiveKind, TICKS_PER_MINUTE } from "@formicary/protocol/colony";
import { NO_ANT } from "../state/ants.ts";
import { type Colony, populationOf, storedFood } from "../state/colonies.ts";
import type { World } from "../state/world.ts";

const MEASURES: Readonly<Record<Exclude<ObjectiveKind, "minutes">, (colony: Colony) => number>> = {
  ants: populationOf,
  stored: (colony) => (colony.queen === NO_ANT ? 0 : storedFood(colony)),
  delivered: ({ delivered }) => delivered,
  dug: ({ dug }) => dug,
  unearthed: ({ unearthed }) => unearthed,
  colonies: ({ queen }) => Number(queen !== NO_ANT),
  kills: ({ kills }) => kills.spider + kills.beetle + kills.raider + kills.ant,
};

export function teamTotal(world: World, team: number, kind: ObjectiveKind): number {
  if (kind === "minutes") return Math.floor(world.tick / TICKS_PER_MINUTE);
  return world.colonies.reduce(
    (sum, colony) => sum + (world.players[colony.player].team === team ? MEASURES[kind](colony) : 0),
    0,
  );
}
