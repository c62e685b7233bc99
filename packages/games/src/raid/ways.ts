import { type Cell, cellAt, contains, DX, DY, pointOf, squaredDistance } from "@formicary/engine";
import { isOpen } from "@formicary/protocol/colony";
import type { March, Place } from "@formicary/protocol/raid";
import { type Battle, DIAGONAL_STEP, STEP } from "./battle.ts";

export const NO_WAY = 0x7fff_ffff;
/** More than the longest walk on any field, so that a way round always wins, and after it the fewest walls. */
export const BREACH = 150_000;

/** Where somebody on foot wants to be. */
export interface Goal {
  /** The same for goals with the same cells and march. */
  name: string;
  march: March;
  /** Of equally short ways, the one that keeps nearest to this is taken. */
  towards: Place;
  includes(place: Place): boolean;
}

function isLand(battle: Battle, x: number, y: number): boolean {
  return contains(battle, x, y) && isOpen(battle.ground[cellAt(battle, x, y)]);
}

export function isClear(battle: Battle, x: number, y: number): boolean {
  return isLand(battle, x, y) && battle.standing[cellAt(battle, x, y)] === 0;
}

/** The cost of a step, with that of breaking whatever it leads into. No step cuts a corner. */
function costOf(battle: Battle, march: March, { x, y }: Place, direction: number): number {
  const [toX, toY] = [x + DX[direction], y + DY[direction]];
  if (!isLand(battle, x, y) || !isLand(battle, toX, toY)) return NO_WAY;
  if (direction % 2 === 0) return STEP + (march === "round" && !isClear(battle, toX, toY) ? BREACH : 0);
  const isFree = isClear(battle, toX, toY) && isClear(battle, x, toY) && isClear(battle, toX, y);
  return isFree ? DIAGONAL_STEP : NO_WAY;
}

function fieldOf(battle: Battle, goal: Goal): Int32Array {
  // A player can lead the hero to any number of cells.
  if (!battle.cache || battle.cache.size >= 200) battle.cache = new Map();
  const field = battle.cache.get(goal.name) ?? survey(battle, goal);
  battle.cache.set(goal.name, field);
  return field;
}

/** Spreads out from the goal. What lies behind a wall waits until all before it is settled, so little is done twice. */
function survey(battle: Battle, { march, includes }: Goal): Int32Array {
  const field = new Int32Array(battle.ground.length).fill(NO_WAY);
  const isWaiting = new Uint8Array(field.length);
  let behind = ([...field.keys()] as Cell[]).filter((cell) => includes(pointOf(battle, cell)));
  for (const cell of behind) field[cell] = 0;
  while (behind.length > 0) {
    const changed = behind;
    behind = [];
    for (const cell of changed) {
      isWaiting[cell] = 0;
      const { x, y } = pointOf(battle, cell);
      for (let direction = 0; direction < 8; direction++) {
        const from = { x: x - DX[direction], y: y - DY[direction] };
        const before = cellAt(battle, from.x, from.y);
        if (!(field[cell] + STEP < field[before])) continue;
        const cost = costOf(battle, march, from, direction);
        if (cost === NO_WAY || field[cell] + cost >= field[before]) continue;
        field[before] = field[cell] + cost;
        if (cost > BREACH) behind.push(before);
        else if (!isWaiting[before]) changed.push(before);
        if (cost < BREACH) isWaiting[before] = 1;
      }
    }
  }
  return field;
}

export function distanceTo(battle: Battle, goal: Goal, { x, y }: Place): number {
  return fieldOf(battle, goal)[cellAt(battle, x, y)];
}

/** The direction of the next step, which may lead into something that stands. None at the goal, or with no way. */
export function nextStep(battle: Battle, goal: Goal, from: Place): number | undefined {
  const left = distanceTo(battle, goal, from);
  if (left === 0 || left === NO_WAY) return undefined;
  const shortest = [...DX.keys()].filter((direction) => {
    const cost = costOf(battle, goal.march, from, direction);
    return cost !== NO_WAY && cost + distanceTo(battle, goal, beside(from, direction)) === left;
  });
  return nearest(shortest, (direction) => squaredDistance(beside(from, direction), goal.towards));
}

export function beside({ x, y }: Place, direction: number): Place {
  return { x: x + DX[direction], y: y + DY[direction] };
}

/** Of equals, the first. */
export function nearest<Item>(items: readonly Item[], distance: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  for (const item of items) if (best === undefined || distance(item) < distance(best)) best = item;
  return best;
}
