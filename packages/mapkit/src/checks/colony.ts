import { cellAt, type Size } from "@formicary/engine";
import { LIMITS } from "@formicary/protocol";
import {
  Ground,
  isDiggable,
  MAP_DEFAULTS,
  type MapColony,
  type MapFile,
  NEST_SYMBOLS,
  type Rules,
  STARTER_NEST,
  STARTING_ANTS,
} from "@formicary/protocol/colony";
import type { Path, Report } from "../report.ts";
import { checkLayout, checkStores } from "./drawn-nest.ts";
import type { Naming } from "./names.ts";
import { type Contents, roomInDrawnNest, roomInStarterNest, starterNestSize } from "./nest-room.ts";
import { drawnTerrain, Placement, plainTerrain, type Terrain } from "./terrain.ts";

type StatedColony = MapFile["colonies"][number];
type StatedNest = StatedColony["nest"];

export interface CheckedColony {
  colony: MapColony;
  /** Undefined if it could not be read. */
  nest: Terrain | undefined;
}

export function headcount(ants: MapColony["ants"]): number {
  return Object.values(ants).reduce((sum, count) => sum + count, 0);
}

/** Checks all of a colony that lies below the surface, and fills in its defaults. */
export function fillColony(
  stated: StatedColony,
  naming: Naming,
  rules: Rules,
  path: Path,
  report: Report,
): CheckedColony {
  const { x, y, generation, ants = { ...STARTING_ANTS } } = stated;
  const { rows, buried, stores } = stated.nest;
  const wanted = {
    ants: headcount(ants),
    food: stated.food ?? MAP_DEFAULTS.food,
    brood: stated.brood ?? MAP_DEFAULTS.brood,
  };
  const nest = readNest(stated.nest, wanted, rules, [...path, "nest"], report);
  const { width, height } = nest ?? { width: 0, height: 0 };
  const room =
    nest && rows ? roomInDrawnNest(nest, rules) : roomInStarterNest({ width, height }, wanted, rules);
  const placed = stores.reduce((sum, store) => sum + store.food, 0);
  const unplaced = Math.max(0, room.food - placed);

  const colony: MapColony = {
    ...naming,
    x,
    y,
    ants,
    food: stated.food ?? Math.min(wanted.food, unplaced),
    brood: stated.brood ?? Math.min(wanted.brood, room.brood),
    generation,
    nest: { width, height, ...(rows && { rows }), buried, stores },
  };
  if (nest && report.trusts(["rules"], "antsPerCell", "foodPerCell", "broodPerCell")) {
    checkFit(colony, rows ? { ...room, food: unplaced } : room, path, report);
  }
  return { colony, nest };
}

function readNest(
  stated: StatedNest,
  wanted: Contents,
  rules: Rules,
  path: Path,
  report: Report,
): Terrain | undefined {
  const { rows, stores, buried } = stated;
  if (!report.trusts(path, "width", "height", "rows")) return undefined;
  const nest = rows
    ? drawnTerrain("nest", { ...stated, rows }, NEST_SYMBOLS, path, report)
    : undrawnNest(starterNestSize(stated, wanted, rules), path, report);
  if (!nest || nest.isInDoubt) return undefined;

  if (rows) {
    checkLayout(nest, path, report);
    checkStores(nest, stores, rules, path, report);
  } else if (stores.length > 0) {
    const fix = 'Draw the nest with "rows", or give the food as the colony\'s "food".';
    report.error([...path, "stores"], `Only a drawn nest has stores to name. ${fix}`);
  }
  const finds = new Placement(nest, isDiggable, "soil or clay", report);
  buried.forEach((find, place) => {
    const at = [...path, "buried", place];
    if (report.trusts(at, "x", "y")) finds.place("a find", find, at);
  });
  return nest;
}

function undrawnNest(size: Size, path: Path, report: Report): Terrain | undefined {
  const least = { width: STARTER_NEST.leastWidth, height: STARTER_NEST.leastHeight };
  const short = (["width", "height"] as const).filter((side) => size[side] < least[side]);
  for (const side of short) {
    const cause = `A ${side} of ${size[side]} is too small for a starter nest.`;
    report.error([...path, side], `${cause} Make it at least ${least[side]}, or draw the nest with "rows".`);
  }
  if (short.length > 0) return undefined;
  const nest = plainTerrain("nest", size, Ground.Soil);
  nest.ground[cellAt(size, Math.floor(size.width / 2), 0)] = Ground.Entrance;
  return nest;
}

function checkFit({ ants, food, brood, nest }: MapColony, room: Contents, path: Path, report: Report): void {
  const largest = nest.width === LIMITS.nestSide && nest.height === LIMITS.nestSide;
  const fix = (drawing: string, rule: keyof Rules): string => {
    if (nest.rows) return `draw more ${drawing}`;
    return largest ? `raise the rule "${rule}"` : "make the nest larger";
  };
  if (food > room.food) {
    const cause = `The nest has room for ${room.food} ${nest.stores.length > 0 ? "more " : ""}food, not ${food}.`;
    report.error([...path, "food"], `${cause} Give it less, or ${fix('"S" cells', "foodPerCell")}.`);
    return;
  }
  if (brood > room.brood) {
    const cause = `The nest has room for ${room.brood} brood, not ${brood}, so the queen will not lay at first.`;
    report.warn([...path, "brood"], `${cause} Give it fewer, or ${fix('"N" cells', "broodPerCell")}.`);
  }
  if (headcount(ants) > room.ants) {
    const cause = `The nest houses ${room.ants} ants, not ${headcount(ants)}, so the queen will not lay at first.`;
    report.warn([...path, "ants"], `${cause} Give it fewer, or ${fix("tunnels", "antsPerCell")}.`);
  }
}
