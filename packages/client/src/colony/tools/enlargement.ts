import type { Grid } from "@formicary/protocol";
import { Ground, isDiggable, Plan } from "@formicary/protocol/colony";
import type { Spot } from "../../stage/stage.ts";
import { cellsBeside, patchFrom, withPlannedRooms } from "../state/rooms.ts";

/** A store keeps this many rows of earth between itself and the sky. */
const ROOF = 2;

/**
 * The earth to dig so that the store at `cell` grows by two cells at each end and one above and below, which
 * keeps it a lens. What is planned for it counts as dug, and it leaves a wall between itself and other rooms.
 */
export function enlargementOf(ground: Grid, plan: Grid, cell: number): Spot[] {
  const { width } = ground;
  const future = withPlannedRooms(ground, plan);
  if (future.cells[cell] !== Ground.Store) return [];
  const store = patchFrom(future, cell);
  const suits = (at: number): boolean =>
    at >= ROOF * width &&
    isDiggable(ground.cells[at]) &&
    plan.cells[at] === Plan.None &&
    cellsBeside(ground, at).every((next) => future.cells[next] <= Ground.Store);

  const sideways = (from: number): number[] =>
    cellsBeside(ground, from).filter((at) => Math.abs(at - from) === 1 && suits(at));
  const ends = [...store].flatMap(sideways);
  const ring = [...store].flatMap((from) => cellsBeside(ground, from).filter(suits));
  return [...new Set([...ring, ...ends.flatMap(sideways)])].map((at) => ({
    x: at % width,
    y: Math.floor(at / width),
  }));
}
