import { type Cell, cellAt, contains, flood, maskOf } from "@formicary/engine";
import { isOpen, SURFACE_SYMBOLS } from "@formicary/protocol/colony";
import {
  FIELD_LEGEND,
  groundRows,
  type Level,
  NAMES,
  type Place,
  RAID_LIMITS,
  SPREADS,
  wallsIn,
} from "@formicary/protocol/raid";
import type { Path, Report } from "../report.ts";
import { drawnTerrain, Placement, pointText, type Terrain } from "./terrain.ts";

/** Everything stands on land of its own, and ground troops can get from each way in to each building. */
export function checkLevel(level: Level, path: Path, report: Report): void {
  const { rows, entries, hero, buildings, seconds, parSeconds } = level;
  if (parSeconds > seconds && report.trusts(path, "seconds", "parSeconds")) {
    const cause = `The par of ${parSeconds} s is longer than the level's ${seconds} s, so every win would earn its star.`;
    report.warn([...path, "parSeconds"], `${cause} Lower it, or raise "seconds".`);
  }
  if (!report.trusts(path, "rows")) return;
  const errors = report.errors.length;
  const field = drawnTerrain(
    "field",
    { rows: groundRows(rows) },
    SURFACE_SYMBOLS,
    path,
    report,
    FIELD_LEGEND,
  );
  const walls = wallsIn(rows);
  if (walls.length > RAID_LIMITS.walls) {
    const cause = `This level has ${walls.length} walls, past the limit of ${RAID_LIMITS.walls}.`;
    report.excess([...path, "rows"], `${cause} Remove some.`);
  }
  if (report.errors.length > errors) return;

  const placement = new Placement(field, isOpen, "ground or grass", report);
  for (const { x, y } of walls) placement.taken.set(cellAt(field, x, y), "a wall");
  buildings.forEach((building, place) => {
    if (!report.trusts(path, "buildings") && !report.trusts([...path, "buildings"], place)) return;
    const name = `the ${NAMES[building.kind].toLowerCase()} around ${pointText(building)}`;
    cellsUnder(building, SPREADS[building.kind]).every(
      (cell) => placement.place(`part of ${name}`, cell, [...path, "buildings", place]) !== undefined,
    );
  });

  const starts = [
    ...entries.map((point, place) => ({ point, name: `entry point ${place + 1}`, at: ["entries", place] })),
    { point: hero, name: "the hero", at: ["hero"] },
  ];
  for (const { point, name, at } of starts) {
    if (!report.trusts(path, at[0])) continue;
    const cell = placement.place(name, point, [...path, ...at]);
    if (cell === undefined) continue;
    // They walk off, so they may share a cell.
    placement.taken.delete(cell);
    const cutOff = report.trusts(path, "buildings") ? unreachable(field, cell, buildings) : undefined;
    if (!cutOff) continue;
    const cause = `Rock or water cuts ${name} off from the building at ${pointText(cutOff)}.`;
    report.errorAt(point, [...path, ...at], `${cause} Open a way by land, which may have walls across it.`);
  }
}

function cellsUnder({ x, y }: Place, spread: number): Place[] {
  const offsets = Array.from({ length: 2 * spread + 1 }, (_, step) => step - spread);
  return offsets.flatMap((down) => offsets.map((across) => ({ x: x + across, y: y + down })));
}

function unreachable(field: Terrain, from: Cell, buildings: Place[]): Place | undefined {
  const isLand = (cell: Cell): boolean => isOpen(field.ground[cell]);
  const reached = maskOf(field, flood(field, [from], isLand));
  return buildings.find(
    ({ x, y }) => contains(field, x, y) && isLand(cellAt(field, x, y)) && !reached[cellAt(field, x, y)],
  );
}
