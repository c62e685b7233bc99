import { contains, type Point, type Size, squaredDistance } from "@formicary/engine";
import { Ground, isOpen, MAP_DEFAULTS, type MapSource } from "@formicary/protocol/colony";
import { pointText } from "../checks/terrain.ts";
import { type Path, quote, type Report } from "../report.ts";
import { counted, listed } from "../wording.ts";
import { colonyOf } from "./properties.ts";
import { Refusal } from "./refusal.ts";
import type { Mark, Sketch } from "./sketch.ts";

/** A map file's surface and colonies, and where in the Tiled file each colony and pile comes from. */
export interface Settlement {
  source: Pick<MapSource, "surface" | "colonies">;
  origins: { colonies: Path[]; food: Path[] };
}

type GroundAt = (cell: Point) => Ground;

/** How far from a badly placed colony a better cell is looked for. */
const SEARCH_RADIUS = 64;

/** Moves the sketch so that it starts at (0, 0), and puts its colonies, the `added` ones and its piles on it. */
export function settle(sketch: Sketch, added: readonly Point[], report: Report): Settlement {
  const { bounds } = sketch;
  if (!bounds) {
    const cause = "This infinite map has no tiles or objects to import, and so no size.";
    throw new Refusal(["layers"], `${cause} Draw some, or name a hidden layer with --layer.`);
  }
  if (bounds.x !== 0 || bounds.y !== 0) {
    const cause = `The map is infinite, and was cut to the ${bounds.width} x ${bounds.height} cells that are in use.`;
    const effect = `Tiled's cell ${pointText(bounds)} is now (0, 0), for --colony and in these messages too.`;
    report.warnings.unshift({ path: ["infinite"], message: `${cause} ${effect}` });
  }
  const moved = <Thing extends Point>(thing: Thing): Thing => ({
    ...thing,
    x: thing.x - bounds.x,
    y: thing.y - bounds.y,
  });
  const groundAt: GroundAt = ({ x, y }) => sketch.groundAt({ x: x + bounds.x, y: y + bounds.y });

  const colonies = sketch.colonies
    .map(moved)
    .concat(added.map(({ x, y }) => ({ x, y, settings: {}, path: [] })));
  checkColonies(colonies, bounds, groundAt, report);
  const piles = standingPiles(sketch.piles.map(moved), colonies, groundAt, report);
  const food = piles.map(({ x, y, settings }) => ({ x, y, amount: MAP_DEFAULTS.startingPile, ...settings }));
  return {
    source: {
      surface: { rows: sketch.rows(), ...(food.length > 0 && { food }) },
      colonies: colonies.map(({ x, y, settings }) => ({ ...colonyOf(settings), x, y })),
    },
    origins: { colonies: colonies.map(({ path }) => path), food: piles.map(({ path }) => path) },
  };
}

function checkColonies(colonies: Mark<"colony">[], size: Size, groundAt: GroundAt, report: Report): void {
  const range = `x runs from 0 to ${size.width - 1} and y from 0 to ${size.height - 1}`;
  if (colonies.length === 0) {
    const fix = `Give --colony X,Y, where ${range}, or add an object named "colony" in Tiled.`;
    report.error([], `The map has no colony. ${fix}`);
  }
  for (const colony of colonies) {
    if (report.isFull) return;
    const { x, y, settings, path } = colony;
    const drawn = `The colony ${settings.name === undefined ? "" : `${quote(settings.name)} `}at ${pointText(colony)}`;
    const subject = path.length === 0 ? `--colony ${x},${y}` : drawn;
    if (!contains(size, x, y)) {
      report.error(path, `${subject} is outside the map, where ${range}. Move it inside.`);
    } else if (!isOpen(groundAt(colony))) {
      const open = nearestOpen(colony, size, groundAt);
      const fix = open
        ? `Move it to ground or grass, such as ${pointText(open)}.`
        : "Leave some ground or grass near it.";
      report.error(path, `${subject} is on ${Ground[groundAt(colony)].toLowerCase()}. ${fix}`);
    }
  }
}

function nearestOpen(from: Point, size: Size, groundAt: GroundAt): Point | undefined {
  let best: Point | undefined;
  for (let y = from.y - SEARCH_RADIUS; y <= from.y + SEARCH_RADIUS; y++) {
    for (let x = from.x - SEARCH_RADIUS; x <= from.x + SEARCH_RADIUS; x++) {
      if (!contains(size, x, y) || !isOpen(groundAt({ x, y }))) continue;
      if (!best || squaredDistance(from, { x, y }) < squaredDistance(from, best)) best = { x, y };
    }
  }
  return best;
}

/** A pile needs open ground to itself. Of several on one cell, the last stays. */
function standingPiles(
  piles: Mark<"pile">[],
  colonies: Point[],
  groundAt: GroundAt,
  report: Report,
): Mark<"pile">[] {
  const entrances = new Set(colonies.map(pointText));
  const topmost = new Map(piles.map((pile) => [pointText(pile), pile]));
  const obstacles: [string, (pile: Mark<"pile">) => boolean][] = [
    ["on rock or water", (pile): boolean => !isOpen(groundAt(pile))],
    ["on a colony's entrance", (pile): boolean => entrances.has(pointText(pile))],
    ["under a later pile", (pile): boolean => topmost.get(pointText(pile)) !== pile],
  ];
  let standing = piles;
  for (const [where, isInTheWay] of obstacles) {
    const lost = standing.filter(isInTheWay);
    if (lost.length === 0) continue;
    const cause = `Left out ${counted(lost.length, "pile")} ${where}: ${listed(lost.map(pointText))}.`;
    report.warn(lost[0].path, `${cause} Each pile needs a cell of ground or grass to itself.`);
    standing = standing.filter((pile) => !isInTheWay(pile));
  }
  return standing;
}
