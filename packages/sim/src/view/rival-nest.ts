import { type Cell, flood, pointOf } from "@formicary/engine";
import type { Grid } from "@formicary/protocol";
import { Ground, type NestView, type RoomFacts, Sight } from "@formicary/protocol/colony";
import { knownEntrances, sightIn } from "../space/sight.ts";
import type { Young } from "../state/brood.ts";
import type { Colony } from "../state/colonies.ts";
import { middleOf, type Room, roomsOf } from "../state/nest.ts";
import { nestSpace } from "../state/terrain.ts";
import type { World } from "../state/world.ts";
import { Scratch } from "./scratch.ts";

/** Most nests are never entered, and every side's recording looks at each five times a second. */
const unentered = new Scratch<NestView["grids"]>();

export function hasEntered({ knowledge }: World, team: number, colony: Colony): boolean {
  return knowledge.get(team)?.colonies.get(colony.id)?.inside !== undefined;
}

/** A rival's nest as a team remembers it. Before any ant has been in, that is soil and the ways in. */
export function rivalGrids(world: World, team: number, colony: Colony): NestView["grids"] {
  const { width, height } = colony.nest;
  const doors = knownEntrances(world, team, colony);
  const gridOf = (cells: Uint8Array, revision?: number): Grid => ({ width, height, cells, revision });
  const withDoors = (
    ground: Uint8Array,
    sight: Uint8Array,
    plan: Grid,
    revision?: number,
  ): NestView["grids"] => {
    for (const { nest: door } of doors) {
      if (sight[door] !== Sight.Unknown) continue;
      ground[door] = Ground.Entrance;
      sight[door] = Sight.Remembered;
    }
    return { ground: gridOf(ground, revision), plan, sight: gridOf(sight, revision) };
  };
  const blank = (): Uint8Array => new Uint8Array(width * height);
  // Doors are never forgotten, so their number tells one state from another. A nest's own revisions are not negative.
  const revision = -1 - doors.length;
  const outside = unentered.renew(world, team, nestSpace(colony.id), (kept) =>
    kept?.ground.revision === revision
      ? kept
      : withDoors(blank().fill(Ground.Soil), blank(), gridOf(blank(), revision), revision),
  );
  const inside = world.knowledge.get(team)?.colonies.get(colony.id)?.inside;
  return inside ? withDoors(inside.ground.slice(), inside.sight.slice(), outside.plan) : outside;
}

/** Each stretch of a room that is in sight counts as a room, since what joins them may not be. */
export function rivalRooms(world: World, team: number, colony: Colony): RoomFacts[] {
  const { nest } = colony;
  const isInSight = sightIn(world, team, nestSpace(colony.id));
  return roomsOf(nest).flatMap((room) => {
    const left = new Set(room.cells.filter(isInSight).sort((first, second) => first - second));
    const stretches: RoomFacts[] = [];
    for (const first of left) {
      const cells = flood(nest, [first], (cell) => left.has(cell));
      for (const cell of cells) left.delete(cell);
      stretches.push({
        id: first,
        kind: room.kind,
        ...pointOf(nest, middleOf(nest, cells)),
        cells: cells.length,
        ...contentsOf(world, colony, room, cells),
        workers: 0,
      });
    }
    return stretches;
  });
}

function contentsOf(
  { rules, brood }: World,
  { id }: Colony,
  room: Room,
  cells: readonly Cell[],
): Pick<RoomFacts, "holds" | "capacity"> {
  if (room.kind === "royal") return { holds: 0, capacity: 0 };
  if (room.kind === "store") {
    // Food lies evenly over a store's floor.
    const holds = Math.ceil(room.food / room.cells.length) * cells.length;
    return { holds, capacity: cells.length * rules.foodPerCell };
  }
  const floor = new Set(cells);
  let holds = 0;
  for (let young = 0 as Young; young < brood.count; young++)
    if (brood.colony[young] === id && brood.carrier[young] === 0 && floor.has(brood.cell[young])) holds++;
  return { holds, capacity: cells.length * rules.broodPerCell };
}
