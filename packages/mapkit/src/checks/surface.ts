import type { Cell } from "@formicary/engine";
import {
  type ColonyMap,
  Ground,
  isOpen,
  MAP_DEFAULTS,
  type MapFile,
  SURFACE_SYMBOLS,
} from "@formicary/protocol/colony";
import { quote, type Report } from "../report.ts";
import type { CheckedColony } from "./colony.ts";
import { entrancesOf } from "./drawn-nest.ts";
import { warnOfUnfairness } from "./fairness.ts";
import { startingPiles, warnOfHunger } from "./food.ts";
import { drawnTerrain, Placement, plainTerrain, type Terrain } from "./terrain.ts";

/** Checks the surface and all that stands on it, and fills in its defaults. */
export function fillSurface(
  { surface: stated, creatures, rules, mode, teams }: MapFile,
  colonies: CheckedColony[],
  report: Report,
): ColonyMap["surface"] | undefined {
  const surface = readSurface(stated, report);
  if (!surface) return undefined;
  const placement = new Placement(surface, isOpen, "ground or grass", report);
  const homes = colonies.map(({ colony }, id) =>
    report.trusts(["colonies", id], "x", "y")
      ? placement.place(`the colony ${quote(colony.name)}`, colony, ["colonies", id])
      : undefined,
  );
  const entrances = colonies.map((colony, id) => {
    const home = homes[id];
    return home === undefined ? [] : [home, ...furtherEntrances(colony, id, placement)];
  });

  const regrows = rules.foodRegrowth > 0;
  const food = stated.food ?? (regrows && !surface.isInDoubt ? startingPiles(surface, entrances) : []);
  const piles = food.map((pile, place) => {
    const path = ["surface", "food", place];
    return report.trusts(path, "x", "y") ? placement.place("a pile", pile, path) : undefined;
  });

  creatures.forEach((creature, place) => {
    const path = ["creatures", place];
    if (report.trusts(path, "x", "y")) placement.admits("a creature", creature, path);
  });

  if (surface.isInDoubt) return undefined;
  const allPlaced = homes.length > 0 && !homes.includes(undefined) && !piles.includes(undefined);
  if (allPlaced && report.trusts(["surface"], "food") && report.trusts(["rules"], "foodRegrowth")) {
    const cells = piles.filter((cell) => cell !== undefined);
    warnOfHunger(surface, entrances, cells, regrows, report);
    // In survival the players are not rivals. With an error, some of what is compared may be a stand-in.
    if (mode !== "survival" && report.errors.length === 0) {
      const starts = colonies.map(({ colony }, id) => ({ colony, entrances: entrances[id] }));
      const placed = cells.map((cell, place) => ({ cell, amount: food[place].amount }));
      warnOfUnfairness(surface, starts, placed, teams, report);
    }
  }
  const { rows } = stated;
  return { width: surface.width, height: surface.height, ...(rows && { rows }), food };
}

function readSurface(stated: MapFile["surface"], report: Report): Terrain | undefined {
  if (!report.trusts(["surface"], "width", "height", "rows")) return undefined;
  const { rows, width = MAP_DEFAULTS.surfaceSide, height = MAP_DEFAULTS.surfaceSide } = stated;
  if (rows) return drawnTerrain("surface", { ...stated, rows }, SURFACE_SYMBOLS, ["surface"], report);
  return plainTerrain("surface", { width, height }, Ground.Earth);
}

function furtherEntrances({ colony, nest }: CheckedColony, id: number, placement: Placement): Cell[] {
  const thing = `the opening of another "E" of ${quote(colony.name)}`;
  return (nest ? entrancesOf(nest).slice(1) : []).flatMap(({ along, row }) => {
    const opening = { x: colony.x + along, y: colony.y };
    return placement.place(thing, opening, ["colonies", id, "nest", "rows", row]) ?? [];
  });
}
