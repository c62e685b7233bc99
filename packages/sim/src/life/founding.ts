import type { Cell } from "@formicary/engine";
import { LIMITS, type Refusal, refuse } from "@formicary/protocol";
import { isFogged } from "../space/sight.ts";
import { clearSiteNear, isWithin } from "../space/sites.ts";
import { type Colony, populationOf, storedFood } from "../state/colonies.ts";
import { livingColonies, type World } from "../state/world.ts";
import { isPublic, nextPublicNumber } from "./numbering.ts";
import { sightColonies } from "./sightings.ts";

/** For a young queen who finds no roomier place. */
const LEAST_SPACING = 3;

export function barToNewQueen(world: World, colony: Colony): Refusal | undefined {
  const { rules } = world;
  if (!rules.laying) return refuse("no-laying", "Queens do not lay on this map.");
  const tooMany = barOnColonies(world, colony.player);
  if (tooMany) return tooMany;
  const own = livingColonies(world, colony.player);
  const needed = rules.antsPerQueen * (own.length + own.filter(({ founding }) => founding).length);
  const ants = own.reduce((sum, each) => sum + populationOf(each), 0);
  if (ants < needed)
    return refuse("too-few-ants", `Another queen needs ${needed} ants, and you have ${ants}.`);
  const stored = storedFood(colony);
  if (stored >= rules.queenCost) return undefined;
  return refuse(
    "too-little-food",
    `A queen costs ${rules.queenCost} food, and ${colony.name} has ${stored}.`,
  );
}

/** Under fog each player has a share of the match's limit, so that reaching it tells nothing of the others. */
function barOnColonies(world: World, player: number): Refusal | undefined {
  const { colonies, players } = world;
  const planned = colonies.filter(({ founding }) => founding);
  if (isFogged(world)) {
    const share = Math.floor((LIMITS.colonies - nextPublicNumber(world)) / players.length);
    const founded = [...colonies.filter((colony) => !isPublic(colony)), ...planned];
    if (founded.filter((colony) => colony.player === player).length >= share)
      return refuse("too-many-colonies", `Each player can found at most ${share} colonies in this match.`);
  }
  return colonies.length + planned.length < LIMITS.colonies
    ? undefined
    : refuse("too-many-colonies", `A match holds at most ${LIMITS.colonies} colonies.`);
}

/** Under fog she may find a rival there that her side knew nothing of. She then makes for the nearest clear ground. */
export function siteOnArrival(world: World, mother: Colony, site: Cell): Cell {
  const { team } = world.players[mother.player];
  const knowledge = world.knowledge.get(team);
  if (!knowledge) return site;
  const spacing = world.rules.colonySpacing;
  sightColonies(world, team, knowledge, ({ surface }) => isWithin(world, spacing, site, surface));
  return (
    clearSiteNear(world, mother, site, spacing * 2, spacing) ??
    clearSiteNear(world, mother, site, spacing * 2, LEAST_SPACING) ??
    site
  );
}
