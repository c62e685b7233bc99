import { below, type Cell, cellAt, flood, type Point, pointOf, squaredDistance } from "@formicary/engine";
import type { Grid } from "@formicary/protocol";
import { LIMITS } from "@formicary/protocol";
import { isOpen, ownColonies, pilesOf } from "@formicary/protocol/colony";
import type { Council, Decision } from "./council.ts";

const CANDIDATES = 60;
/** Nearer than this, two colonies would only be sharing one's food. */
const ELBOW_ROOM = 30;
/** Further than this is no better, and too far for help to come. */
const AMPLE_ROOM = 44;
/** In a war a new colony has no time to grow from nothing, so this percentage of the old one joins it. */
const SETTLERS = 35;
const FED_PERCENT = 70;
const TICKS_BETWEEN_SEARCHES = 600;

/** The player's best stocked colony raises a queen when the rules allow it and there is land for her. */
export function expansion(council: Council): Decision | undefined {
  const { colony, figures, overview, seat, memory } = council;
  const { rules } = overview;
  if (figures.founding) {
    const { x, y, percent } = figures.founding;
    return {
      doing: percent < 100 ? "Raising a new queen" : "Seeing a new queen off",
      because: `She will found a colony at ${x}, ${y}.`,
    };
  }
  if (council.doctrine?.raisesQueens === false) return undefined;
  const own = ownColonies(overview, seat.player);
  const richest = own.reduce((best, other) => (other.figures.stored > best.figures.stored ? other : best));
  const isBarred = !rules.laying || Object.keys(overview.colonies).length >= LIMITS.colonies;
  if (isBarred || richest.id !== colony.id || own.some((other) => other.figures.founding)) return undefined;

  const ants = own.reduce((sum, other) => sum + other.figures.ants, 0);
  const needed = rules.antsPerQueen * own.length;
  if (ants * 4 < needed * 3) return undefined;
  if (ants < needed)
    return {
      doing: "Growing towards a new queen",
      because: `She needs ${needed} ants, and there are ${ants}.`,
    };
  if (!landCanFeedAnother(council)) {
    return { doing: "Raising no more queens", because: "The land could not feed another colony." };
  }
  const price = rules.queenCost + figures.upkeep;
  if (figures.stored < price)
    return {
      doing: "Saving for a new queen",
      because: `She costs ${rules.queenCost} food, on top of a minute's upkeep.`,
    };

  const site = seat.tick < memory.nextSiteSearch ? undefined : chooseSite(council);
  // Should this be refused, for a reason that it cannot see, it does not ask again at once.
  if (seat.tick >= memory.nextSiteSearch) memory.nextSiteSearch = seat.tick + TICKS_BETWEEN_SEARCHES;
  if (site)
    return {
      doing: "Raising a new queen",
      because: `${ants} ants have food to spare.`,
      commands: [{ type: "found", colony: colony.id, ...site, ...(council.doctrine && { share: SETTLERS }) }],
    };
  return {
    doing: "Raising no more queens",
    because: "There is no site clear of the other colonies.",
  };
}

/** Colonies rarely reach their full size, so the land need feed each only in part. */
function landCanFeedAnother({ overview: { rules, colonies }, seat }: Council): boolean {
  const { grids, crowds } = seat.view("surface");
  const foodPerMinute =
    rules.foodRegrowth > 0
      ? rules.foodRegrowth * countOpen(grids.ground)
      : (pilesOf(crowds.piles).reduce((sum, { amount }) => sum + amount, 0) * 60) / rules.lifeSeconds;
  const fullGrown = rules.layingMost * (rules.workerCost + (rules.workerUpkeep * rules.lifeSeconds) / 60);
  const mouths = Object.values(colonies).filter(({ queenAlive }) => queenAlive).length + 1;
  return foodPerMinute * 100 >= mouths * fullGrown * FED_PERCENT;
}

/** The land is wide and hardly changes, so it is counted once. */
const counts = new WeakMap<Uint8Array, { revision?: number; open: number }>();

function countOpen({ cells, revision }: Grid): number {
  const counted = counts.get(cells);
  if (counted && counted.revision === revision) return counted.open;
  let open = 0;
  for (let cell = 0; cell < cells.length; cell++) if (isOpen(cells[cell])) open++;
  counts.set(cells, { revision, open });
  return open;
}

/** Open ground within walking reach, as clear of other colonies and the map's edges as is useful. */
function chooseSite({ colony, overview, seat, random }: Council): Point | undefined {
  const { ground } = seat.view("surface").grids;
  const taken = Object.values(overview.colonies).flatMap(({ entrances, figures }) => [
    ...entrances,
    ...(figures?.founding ? [figures.founding] : []),
  ]);
  const isInRange = (cell: Cell): boolean =>
    squaredDistance(pointOf(ground, cell), colony) <= 4 * AMPLE_ROOM * AMPLE_ROOM;
  const land = flood(
    ground,
    [cellAt(ground, colony.x, colony.y)],
    (cell) => isOpen(ground.cells[cell]) && isInRange(cell),
  );
  const least = Math.max(ELBOW_ROOM, overview.rules.colonySpacing);

  let best: { site: Point; worth: number } | undefined;
  for (let tried = 0; tried < CANDIDATES; tried++) {
    const site = pointOf(ground, land[below(random, land.length)]);
    const room = Math.min(...taken.map((other) => squaredDistance(site, other)));
    const edge = 2 * Math.min(site.x, site.y, ground.width - 1 - site.x, ground.height - 1 - site.y);
    const worth =
      8 * Math.min(room, AMPLE_ROOM * AMPLE_ROOM) +
      8 * Math.min(edge * edge, AMPLE_ROOM * AMPLE_ROOM) -
      squaredDistance(site, colony);
    if (room >= least * least && (!best || worth > best.worth)) best = { site, worth };
  }
  return best?.site;
}
