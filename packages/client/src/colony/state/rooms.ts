import type { Grid } from "@formicary/protocol";
import { Ground, type NestView, Plan, planOf, type RoomFacts } from "@formicary/protocol/colony";
import type { Spot } from "../../stage/stage.ts";
import type { Inspected } from "./play.ts";

/** The cells beside one, without wrapping round an edge. */
export function cellsBeside({ width, cells }: Grid, cell: number): number[] {
  const x = cell % width;
  const beside = [cell - width, cell + width, x > 0 ? cell - 1 : -1, x < width - 1 ? cell + 1 : -1];
  return beside.filter((next) => next >= 0 && next < cells.length);
}

/** The cells of one kind that are joined to `start` side to side. */
export function patchFrom(grid: Grid, start: number, kindOf = (value: number): number => value): Set<number> {
  const kind = kindOf(grid.cells[start]);
  const patch = new Set([start]);
  for (const cell of patch) {
    for (const next of cellsBeside(grid, cell)) if (kindOf(grid.cells[next]) === kind) patch.add(next);
  }
  return patch;
}

const GROUND_OF_PLAN: Partial<Record<Plan, Ground>> = {
  [Plan.Store]: Ground.Store,
  [Plan.Nursery]: Ground.Nursery,
};

/** The ground as it will be once the planned rooms are dug. */
export function withPlannedRooms(ground: Grid, plan: Grid): Grid {
  return {
    ...ground,
    cells: ground.cells.map((kind, cell) => GROUND_OF_PLAN[planOf(plan.cells[cell])] ?? kind),
  };
}

export function roomAt({ grids: { ground }, facts }: NestView, { x, y }: Spot): RoomFacts | undefined {
  const start = y * ground.width + x;
  if (x < 0 || x >= ground.width || !(ground.cells[start] >= Ground.Store)) return undefined;
  const patch = patchFrom(ground, start);
  return Object.values(facts.rooms).find((room) => patch.has(room.y * ground.width + room.x));
}

export function aboutRoom(colony: number, { kind, id }: RoomFacts): Inspected {
  return kind === "royal" ? { about: "queen", colony } : { about: kind, colony, room: id };
}
