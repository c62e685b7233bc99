import { type CauseOfDeath, Job, type ObjectiveKind, TICKS_PER_MINUTE } from "@formicary/protocol/colony";
import { NO_ANT } from "../state/ants.ts";
import { type Colony, populationOf, storedFood } from "../state/colonies.ts";
import type { World } from "../state/world.ts";

type Total =
  Exclude<ObjectiveKind, "minutes"> | CauseOfDeath | "warriors" | "antsKilled" | "looted" | "conquests";
export type Totals = Record<Total, number>;

const MEASURES: Readonly<Record<Total, (colony: Colony) => number>> = {
  ants: populationOf,
  warriors: ({ inJob }) => inJob[Job.Warrior],
  stored: (colony) => (colony.queen === NO_ANT ? 0 : storedFood(colony)),
  delivered: ({ delivered }) => delivered,
  dug: ({ dug }) => dug,
  unearthed: ({ unearthed }) => unearthed,
  colonies: ({ queen }) => Number(queen !== NO_ANT),
  kills: ({ kills }) => kills.spider + kills.beetle + kills.raider + kills.ant,
  antsKilled: ({ kills }) => kills.ant,
  looted: ({ looted }) => looted,
  conquests: ({ conquests }) => conquests,
  starvation: ({ deaths }) => deaths.starvation,
  age: ({ deaths }) => deaths.age,
  combat: ({ deaths }) => deaths.combat,
};

/** Over all of a player's colonies, the ended ones too. */
export function totalsOf({ colonies }: World, player: number): Totals {
  const own = colonies.filter((colony) => colony.player === player);
  const totals = Object.entries(MEASURES).map(([name, measure]) => [
    name,
    own.reduce((sum, colony) => sum + measure(colony), 0),
  ]);
  return Object.fromEntries(totals);
}

export function teamTotal(world: World, team: number, kind: ObjectiveKind): number {
  if (kind === "minutes") return Math.floor(world.tick / TICKS_PER_MINUTE);
  return world.colonies.reduce(
    (sum, colony) => sum + (world.players[colony.player].team === team ? MEASURES[kind](colony) : 0),
    0,
  );
}
