import { type Cell, flood, pointOf, sidesOf, xOf, yOf } from "@formicary/engine";
import { Ground, isOpen, type MapColony, type Rules } from "@formicary/protocol/colony";
import type { Path, Report, Spot } from "../report.ts";
import { cellsOf, cellText, Placement, spotOn, type Terrain } from "./terrain.ts";

const ROOMS = [
  { ground: Ground.Store, name: "store", symbol: "S", lack: "keep food" },
  { ground: Ground.Nursery, name: "nursery", symbol: "N", lack: "raise brood" },
];

/** Checks that a drawn nest has one queen's chamber, a way out of it, and the rooms that a colony needs. */
export function checkLayout(nest: Terrain, path: Path, report: Report): void {
  const rows = [...path, "rows"];
  const rowOf = (cell: Cell): Path => [...rows, yOf(nest, cell)];
  const spotOf = (cell: Cell): Spot => spotOn("nest", path, pointOf(nest, cell));
  const entrances = cellsOf(nest, Ground.Entrance);
  const [chamber, second] = patchesOf(nest, Ground.Royal);

  if (entrances.length === 0) report.error(rows, 'The nest has no entrance. Draw an "E" in its top row.');
  if (!chamber) report.error(rows, 'The nest has no place for the queen. Draw a "Q".');
  if (second) {
    const cause = `A second queen's chamber starts at ${cellText(nest, second[0])}.`;
    report.errorAt(
      spotOf(second[0]),
      rowOf(second[0]),
      `${cause} Keep one patch of "Q", its cells joined side to side.`,
    );
  }
  for (const { ground, name, symbol, lack } of ROOMS) {
    if (nest.ground.includes(ground)) continue;
    report.warn(
      rows,
      `The nest has no ${name}, so it cannot ${lack} until one is dug. Draw some "${symbol}".`,
    );
  }
  if (!chamber || entrances.length === 0) return;

  const reached = new Set(flood(nest, chamber, (cell) => isOpen(nest.ground[cell])));
  const fix = 'Join them with "." tunnel cells, side to side: ants do not squeeze past corners.';
  if (!entrances.some((entrance) => reached.has(entrance))) {
    const cause = `The queen at ${cellText(nest, chamber[0])} is walled off from every entrance.`;
    report.errorAt(spotOf(chamber[0]), rowOf(chamber[0]), `${cause} ${fix}`);
    return;
  }
  for (const { ground, name } of [...ROOMS, { ground: Ground.Entrance, name: "entrance" }]) {
    const cut = cellsOf(nest, ground).find((cell) => !reached.has(cell));
    if (cut === undefined) continue;
    const cause = `The ${name} at ${cellText(nest, cut)} is walled off from the queen.`;
    report.warnAt(spotOf(cut), rowOf(cut), `${cause} ${fix}`);
  }
}

/** How far along the surface each entrance opens from the first, and the row that it is drawn in. */
export function entrancesOf(nest: Terrain): { along: number; row: number }[] {
  const cells = cellsOf(nest, Ground.Entrance);
  return cells.map((cell) => ({ along: xOf(nest, cell) - xOf(nest, cells[0]), row: yOf(nest, cell) }));
}

/** Checks that each entry names a store of its own, which can hold the food put in it. */
export function checkStores(
  nest: Terrain,
  stores: MapColony["nest"]["stores"],
  rules: Rules,
  path: Path,
  report: Report,
): void {
  if (stores.length === 0) return;
  const patches = patchesOf(nest, Ground.Store);
  const patchAt = new Map(patches.flatMap((patch) => patch.map((cell) => [cell, patch] as const)));
  const named = new Set<Cell[]>();
  const placement = new Placement(nest, (ground) => ground === Ground.Store, 'an "S" cell', report);

  stores.forEach((store, place) => {
    const at = [...path, "stores", place];
    if (!report.trusts(at, "x", "y")) return;
    const cell = placement.place("a store", store, at);
    const patch = cell === undefined ? undefined : patchAt.get(cell);
    if (!patch) return;
    const spot = spotOn("nest", path, store);
    if (named.has(patch)) {
      const cause = 'This store is listed already: "S" cells that touch are one store.';
      report.errorAt(spot, at, `${cause} Keep one entry.`);
    }
    named.add(patch);
    const capacity = patch.length * rules.foodPerCell;
    if (store.food > capacity && report.trusts(["rules"], "foodPerCell")) {
      const cause = `This store holds ${capacity} food, not ${store.food}.`;
      report.errorAt(spot, [...at, "food"], `${cause} Put in less, or draw it larger.`);
    }
  });
}

/** The groups of one kind of cell that touch side to side, in reading order. */
function patchesOf(nest: Terrain, kind: Ground): Cell[][] {
  const seen = new Set<Cell>();
  const patches: Cell[][] = [];
  for (const start of cellsOf(nest, kind)) {
    if (seen.has(start)) continue;
    // Not `flood`, which would clear a whole grid for each of what may be thousands of patches.
    const patch = [start];
    seen.add(start);
    for (const cell of patch) {
      const joined = sidesOf(nest, cell).filter((side) => nest.ground[side] === kind && !seen.has(side));
      for (const side of joined) seen.add(side);
      patch.push(...joined);
    }
    patches.push(patch);
  }
  return patches;
}
