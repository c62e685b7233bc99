import {
  below,
  between,
  burrow,
  cellAt,
  contains,
  flood,
  lens,
  maskOf,
  type Point,
  pick,
  pointOf,
  type Random,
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

interface RoomPlan {
  passage: Point[];
  chamber: Point[];
}

/** A passage leaves the nest at `joint`, sinks to `elbow`, and runs sideways to the chamber's `middle`. */
interface Layout {
  joint: Point;
  elbow: Point;
  middle: Point;
}

const CANDIDATES = 240;
/** Cells of earth left between a new room and anything else, so that rooms never run together. */
const WALL = 3;
/** A passage may touch the tunnel that it leaves for this far. */
const JUNCTION = 5;
/** From the roof of an ordinary room to its middle. A taller one needs a deeper shaft. */
const ROOM_DEPTH = 4;

/** Tries shafts and galleries off the nest, and keeps the handiest that has clear earth round it. */
export function surveyRoom(council: Council, brush: Brush, cells: number): RoomPlan | undefined {
  const { colony, seat, random, memory } = council;
  const nest = seat.view(nestLayer(colony.id));
  const { ground } = nest.grids;

  const door = { x: colony.entrances[0].nestX, y: colony.entrances[0].nestY };
  const queen = Object.values(nest.facts.rooms).find(({ kind }) => kind === "royal") ?? door;
  // Not from beyond a plug, or the way to the room would be dug through it.
  const joints = flood(ground, [cellAt(ground, queen.x, queen.y)], (cell) => isOpen(ground.cells[cell]));
  const marked = maskOf(ground, memory.marked);
  const crowded = crowdedCells(nest, marked);
  const isUntouched = ({ x, y }: Point): boolean => {
    const cell = cellAt(ground, x, y);
    const isFree = nest.grids.plan.cells[cell] === Plan.None && !marked[cell];
    return y > 0 && contains(ground, x, y) && isFree && ground.cells[cell] <= Ground.Clay;
  };
  const seed = below(random, 1 << 20);
  const shape = lens({ x: 0, y: 0 }, cells, seed);
  const halfWidth = Math.max(...shape.map(({ x }) => Math.abs(x)));
  const hallDepth = Math.max(0, ...shape.map(({ y }) => -y - ROOM_DEPTH));
  const isClear = ({ x, y }: Point): boolean =>
    y >= 3 && contains(ground, x, y) && !crowded[cellAt(ground, x, y)];
  const isSolid = ({ x, y }: Point): boolean =>
    contains(ground, x, y) && isDiggable(ground.cells[cellAt(ground, x, y)]);

  const layouts = Array.from({ length: CANDIDATES }, () =>
    anyLayout(random, pointOf(ground, pick(random, joints)), halfWidth, hallDepth),
  );
  const cost = (layout: Layout): number => costOf(nest, layout, brush === "nursery" ? queen : door);
  for (const { joint, elbow, middle } of layouts.sort((first, second) => cost(first) - cost(second))) {
    const placed = ({ x, y }: Point): Point => ({ x: middle.x + x, y: middle.y + y });
    // From the rim inwards, since the rim is what runs into things.
    if (shape.findLast((point) => !isClear(placed(point)))) continue;
    const chamber = shape.map(placed);
    if (chamber.filter(isSolid).length < cells - 2) continue;
    const passage = [...burrow(joint, elbow, seed), ...burrow(elbow, middle, seed + 1)];
    const isOnCourse = (point: Point): boolean =>
      squaredDistance(point, joint) <= JUNCTION * JUNCTION ? point.y > 0 : isClear(point) && isSolid(point);
    if (passage.every(isOnCourse)) return { passage: passage.filter(isUntouched), chamber };
  }
  // A nest with no clear earth left, such as a small drawn one, can still be widened from within.
  const chamber = lens(pointOf(ground, pick(random, joints)), cells, seed).filter(isUntouched);
  return chamber.length > 0 ? { passage: [], chamber } : undefined;
}

function anyLayout(random: Random, joint: Point, halfWidth: number, hallDepth: number): Layout {
  const sinks = below(random, 2) === 0;
  const elbow = sinks
    ? { x: joint.x + between(random, -2, 2), y: joint.y + hallDepth + between(random, 6, 11) }
    : joint;
  const side = below(random, 2) * 2 - 1;
  return {
    joint,
    elbow,
    middle: { x: elbow.x + side * (halfWidth + between(random, 6, 11)), y: elbow.y + between(random, 0, 3) },
  };
}

/** A nest grows down from its shaft before it grows wide, and rooms open off tunnels, not off each other. */
function costOf({ grids: { ground } }: NestView, { joint, elbow, middle }: Layout, near: Point): number {
  const made = ground.cells[cellAt(ground, joint.x, joint.y)];
  const throughRoom = made === Ground.Tunnel ? 0 : made === Ground.Store ? 30 : 90;
  return Math.abs(elbow.x - near.x) * 4 + Math.abs(middle.y - near.y) + throughRoom;
}

/** Cells within a wall's thickness of anything dug, planned or plugged. */
function crowdedCells({ grids: { ground, plan } }: NestView, marked: Uint8Array): Uint8Array {
  const { width, cells } = ground;
  const crowded = new Uint8Array(cells.length);
  const isTaken = (cell: number): boolean =>
    isOpen(cells[cell]) ||
    cells[cell] === Ground.Plug ||
    plan.cells[cell] !== Plan.None ||
    marked[cell] === 1;
  for (let start = 0; start < cells.length; start += width) {
    for (let x = 0; x < width; x++) {
      if (!isTaken(start + x)) continue;
      const left = Math.max(0, x - WALL);
      while (x + 1 < width && isTaken(start + x + 1)) x++;
      for (let row = start - WALL * width; row <= start + WALL * width; row += width) {
        if (row >= 0) crowded.fill(1, row + left, row + Math.min(width, x + WALL + 1));
      }
    }
  }
  return crowded;
}
