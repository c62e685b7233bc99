import { type Cell, squaredSpan } from "@formicary/engine";
import { NO_ANT } from "../state/ants.ts";
import type { Colony, Entrance } from "../state/colonies.ts";
import { record } from "../state/events.ts";
import type { Knowledge } from "../state/knowledge.ts";
import { SURFACE } from "../state/terrain.ts";
import type { World } from "../state/world.ts";

/** Notes the entrances that `isSeen` accepts, and how their colonies stand. A new colony is news. */
export function sightColonies(
  world: World,
  team: number,
  { colonies }: Knowledge,
  isSeen: (entrance: Entrance) => boolean,
): void {
  const seen = world.colonies
    .filter(({ player }) => world.players[player].team !== team)
    .flatMap((colony) => colony.entrances.filter(isSeen).map((at) => ({ colony, at })))
    // By place, because the order in which they were made is not there to be seen.
    .sort((first, second) => first.at.surface - second.at.surface);
  for (const { colony, at } of seen) {
    const entrances = colonies.get(colony.id)?.entrances ?? [];
    if (entrances.length === 0) announce(world, team, colony, at.surface);
    if (!entrances.some(({ nest }) => nest === at.nest))
      entrances.push({ surface: at.surface, nest: at.nest });
    colonies.set(colony.id, { ...colonies.get(colony.id), entrances, ...stateOf(colony) });
  }
}

export function stateOf({ mound, queen }: Colony): { mound: number; queenAlive: boolean } {
  return { mound, queenAlive: queen !== NO_ANT };
}

function announce(world: World, team: number, rival: Colony, cell: Cell): void {
  const nearest = nearestColony(world, team, cell);
  if (nearest) record(world, nearest, SURFACE, cell, { kind: "sighted", rival: rival.number });
}

/** The living colony of a team's that news of a place on the surface goes to. */
export function nearestColony(world: World, team: number, cell: Cell): Colony | undefined {
  const offBy = ({ entrances }: Colony): number => squaredSpan(world.surface, cell, entrances[0].surface);
  return world.colonies
    .filter(({ player, queen }) => world.players[player].team === team && queen !== NO_ANT)
    .sort((first, second) => offBy(first) - offBy(second))[0];
}
