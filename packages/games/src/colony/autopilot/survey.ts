import {
  below,
  between,
  burrow,
  type Cell,
  cellAt,
  contains,
  lens,
  type Point,
  pick,
  pointOf,
  squaredDistance,
} from "@formicary/engine";
import {
  type Brush,
  Ground,
  isDiggable,
  isOpen,
  type NestView,
  nestLayer,
  Plan,
} from "@formicary/protocol/colony";
import type { Council } from "./council.ts";

export interface RoomPlan {
  middle: Point;
  passage: Point[];
  chamber: Point[];
}

const CANDIDATES = 90;
/** Cells of earth left between a new room and anything else, so that rooms never run together. */
const WALL = 2;
/** A passage may touch the tunnel that it leaves for this far. */
const JUNCTION = 4;

/** Tries passages off the tunnels, each ending in a chamber, and keeps the best that has clear earth round it. */
export function surveyRoom(council: Council, brush: Brush, cells: number): RoomPlan | undefined {
  const { colony, seat, random, memory } = council;
  const nest = seat.view(nestLayer(colony.id));
  const { ground } = nest.grids;
  const joints = [...ground.cells.keys()].filter(
    (cell) => cell >= ground.width * 2 && isOpen(ground.cells[cell]),
  ) as Cell[];
  if (joints.length === 0) return undefined;
  const door = { x: colony.entrances[0].nestX, y: colony.entrances[0].nestY };
  const queen = Object.values(nest.facts.rooms).find(({ kind }) => kind === "royal") ?? door;
  const crowded = crowdedCells(nest);
  const seed = below(random, 1 << 20);
  const shape = lens({ x: 0, y: 0 }, cells, seed);
  const halfWidth = Math.max(...shape.map(({ x }) => Math.abs(x)));

  let best: { plan: RoomPlan; cost: number } | undefined;
  for (let tried = 0; tried < CANDIDATES; tried++) {
    const joint = pointOf(ground, pick(random, joints));
    const side = below(random, 2) * 2 - 1;
    // Either a gallery off to one side, or a shaft that goes on down with the chamber at its foot.
    const middle =
      below(random, 3) > 0
        ? { x: joint.x + side * (halfWidth + between(random, 4, 9)), y: joint.y + between(random, 0, 4) }
        : { x: joint.x + side * between(random, 0, 4), y: joint.y + between(random, 7, 12) };
    const cost = costOf(nest, joint, middle, brush === "nursery" ? queen : door, brush);
    if ((best && cost >= best.cost) || memory.sites.some((site) => squaredDistance(site, middle) < 16))
      continue;

    const isClear = ({ x, y }: Point): boolean =>
      contains(ground, x, y - 2) && contains(ground, x, y) && !crowded[cellAt(ground, x, y)];
    const isSolid = ({ x, y }: Point): boolean =>
      contains(ground, x, y) && isDiggable(ground.cells[cellAt(ground, x, y)]);
    const chamber = shape.map(({ x, y }) => ({ x: middle.x + x, y: middle.y + y }));
    if (!chamber.every(isClear) || chamber.filter(isSolid).length < cells - 2) continue;
    const passage = burrow(joint, middle, seed + tried);
    const isOnCourse = (point: Point): boolean =>
      squaredDistance(point, joint) <= JUNCTION * JUNCTION ? point.y > 0 : isClear(point) && isSolid(point);
    if (!passage.every(isOnCourse)) continue;
    best = { plan: { middle, passage: passage.filter((point) => isUnplanned(nest, point)), chamber }, cost };
  }
  return best?.plan ?? widening(council, nest, joints, cells);
}

function costOf(
  { grids: { ground } }: NestView,
  joint: Point,
  middle: Point,
  near: Point,
  brush: Brush,
): number {
  const [across, down] = [Math.abs(middle.x - near.x), Math.abs(middle.y - near.y)];
  // A nest grows down before it grows wide, and its rooms open off tunnels, not off each other.
  const throughRoom = ground.cells[cellAt(ground, joint.x, joint.y)] === Ground.Tunnel ? 0 : 14;
  return (brush === "tunnel" ? across * 3 + down : across * 2 + down * 2) + throughRoom;
}

function isUnplanned({ grids: { plan } }: NestView, { x, y }: Point): boolean {
  return contains(plan, x, y) && plan.cells[cellAt(plan, x, y)] === Plan.None;
}

/** Cells within a wall's thickness of anything dug, planned or plugged. */
function crowdedCells({ grids: { ground, plan } }: NestView): Uint8Array {
  const { width, cells } = ground;
  const crowded = new Uint8Array(cells.length);
  cells.forEach((made, cell) => {
    if (!isOpen(made) && made !== Ground.Plug && plan.cells[cell] === Plan.None) return;
    const x = cell % width;
    for (let row = cell - x - WALL * width; row <= cell - x + WALL * width; row += width) {
      if (row >= 0) crowded.fill(1, row + Math.max(0, x - WALL), row + Math.min(width, x + WALL + 1));
    }
  });
  return crowded;
}

/** A nest with no clear earth left, such as a small drawn one, can still be widened from within. */
function widening(
  { random, memory }: Council,
  nest: NestView,
  joints: Cell[],
  cells: number,
): RoomPlan | undefined {
  const { ground } = nest.grids;
  const middle = pointOf(ground, pick(random, joints));
  if (memory.sites.some((site) => squaredDistance(site, middle) < 9)) return undefined;
  const chamber = lens(middle, cells, 0).filter(({ x, y }) => {
    const made = ground.cells[cellAt(ground, x, y)];
    return y > 0 && isUnplanned(nest, { x, y }) && (made === Ground.Soil || made === Ground.Clay);
  });
  return chamber.length > 0 ? { middle, passage: [], chamber } : undefined;
}
