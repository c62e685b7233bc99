import { cellAt, directionOf } from "@formicary/engine";
import type { Place } from "@formicary/protocol/raid";
import { type Battle, DIAGONAL_STEP, type Fighter, fury, STEP } from "./battle.ts";
import { beside } from "./ways.ts";

/** Takes as many steps as her speed allows in one tick, for as long as `next` gives a direction. */
export function travel(battle: Battle, unit: Fighter, next: () => number | undefined): void {
  unit.stride += battle.rules[unit.kind].speed * fury(battle);
  for (let direction = next(); direction !== undefined; direction = next()) {
    const cost = direction % 2 === 0 ? STEP : DIAGONAL_STEP;
    unit.facing = direction;
    if (unit.stride < cost) return;
    unit.stride -= cost;
    Object.assign(unit, beside(unit, direction));
  }
  // Enough that she sets off on the very next tick, and no head start beyond that.
  unit.stride = Math.min(unit.stride, Math.max(0, STEP - battle.rules[unit.kind].speed));
}

/** Of the eight directions, the one that points most nearly at a place. None if she is there. */
export function bearing(from: Place, to: Place): number | undefined {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const part = (own: number, other: number): number =>
    2 * Math.abs(own) < Math.abs(other) ? 0 : Math.sign(own);
  return across === 0 && down === 0 ? undefined : directionOf(part(across, down), part(down, across));
}

/** The place in `structures` of what stands on a cell. */
export function standingAt(battle: Battle, { x, y }: Place): number | undefined {
  const mark = battle.standing[cellAt(battle, x, y)];
  return mark === 0 ? undefined : mark - 1;
}
