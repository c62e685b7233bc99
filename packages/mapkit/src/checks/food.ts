import { type Cell, flood, pointOf, sidesOf, squaredDistance } from "@formicary/engine";
import { type ColonyMap, isOpen, MAP_DEFAULTS } from "@formicary/protocol/colony";
import type { Report } from "../report.ts";
import { cellText, type Terrain } from "./terrain.ts";

type Pile = ColonyMap["surface"]["food"][number];

/**
 * A pile for each colony, as far off as the standard distance allows, by a walk that stays within it.
 * Ground that is nearer to another colony is a last resort. A colony with no ground at all gets none.
 */
export function startingPiles(surface: Terrain, entrances: Cell[][]): Pile[] {
  const taken = new Set(entrances.flat());
  const homes = entrances.flatMap((cells) => cells.slice(0, 1));
  const gap = (from: Cell, to: Cell): number => squaredDistance(pointOf(surface, from), pointOf(surface, to));

  return homes.flatMap((home): Pile[] => {
    const isNear = (cell: Cell): boolean => gap(home, cell) <= MAP_DEFAULTS.startingPileDistance ** 2;
    const near = flood(surface, [home], (cell) => isOpen(surface.ground[cell]) && isNear(cell));
    const free = near.filter((cell) => !taken.has(cell));
    const own = free.filter((cell) =>
      homes.every((other) => other === home || gap(other, cell) > gap(home, cell)),
    );
    const [site] = (own.length > 0 ? own : free).sort(
      (first, second) => gap(home, second) - gap(home, first),
    );
    if (site === undefined) return [];
    taken.add(site);
    return [{ ...pointOf(surface, site), amount: MAP_DEFAULTS.startingPile, kind: "seeds" }];
  });
}

/** Warns of piles that no colony can reach, and of colonies that will never find food outside. */
export function warnOfHunger(
  surface: Terrain,
  entrances: Cell[][],
  piles: Cell[],
  regrows: boolean,
  report: Report,
): void {
  if (piles.length === 0 && !regrows) {
    const fix = 'Add piles to "surface.food", or raise the rule "foodRegrowth".';
    report.warn(["surface", "food"], `The surface has no food, and none will grow. ${fix}`);
    return;
  }
  const regionAt = regionsFrom(surface, entrances.flat());
  piles.forEach((cell, place) => {
    if (regionAt[cell] !== 0) return;
    const cause = `No colony can walk to the pile at ${cellText(surface, cell)}.`;
    const fix = "Move it, or open a way through the rock or water.";
    report.warnAt(pointOf(surface, cell), ["surface", "food", place], `${cause} ${fix}`);
  });

  const fed = new Set(piles.map((cell) => regionAt[cell]));
  entrances.forEach((cells, id) => {
    if (cells.some((cell) => fed.has(regionAt[cell])) || (regrows && piles.length === 0)) return;
    const message = "This colony cannot walk to any pile. Put one within its reach.";
    report.warnAt(pointOf(surface, cells[0]), ["colonies", id], message);
  });
}

/** Numbers each stretch of open ground that holds one of the starts. Everywhere else is 0. */
function regionsFrom(surface: Terrain, starts: Cell[]): Uint16Array {
  const regionAt = new Uint16Array(surface.ground.length);
  if (surface.ground.every(isOpen)) return regionAt.fill(1);
  starts.forEach((start, place) => {
    if (regionAt[start] !== 0) return;
    // Not `flood`, which would clear a whole grid for each of what may be thousands of walled-in entrances.
    const unvisited = [start];
    regionAt[start] = place + 1;
    for (let cell = unvisited.pop(); cell !== undefined; cell = unvisited.pop()) {
      for (const side of sidesOf(surface, cell)) {
        if (regionAt[side] !== 0 || !isOpen(surface.ground[side])) continue;
        regionAt[side] = place + 1;
        unvisited.push(side);
      }
    }
  });
  return regionAt;
}
