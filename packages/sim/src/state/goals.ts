import type { Cell } from "@formicary/engine";

/** Where in a space an ant is heading: a cell, or a negative code for a set of cells. */
export type Goal = number & { readonly brand: "goal" };

/** Reached as soon as she is in the space. */
export const ANYWHERE = -1 as Goal;
/** In a nest: any entrance. */
export const WAY_OUT = -2 as Goal;
/** In a nest: wherever planned work can be done. */
export const ANY_FACE = -3 as Goal;
export const URGENT_FACE = -4 as Goal;
const FIRST_GROUP = -8;

export function cellGoal(cell: Cell): Goal {
  return cell as number as Goal;
}

/** The cell of a goal that `cellGoal` made. */
export function goalCell(goal: Goal): Cell {
  return goal as number as Cell;
}

/** A room is named by one of its cells, so the goal holds when rooms grow together. */
export function roomGoal(cell: Cell): Goal {
  return (FIRST_GROUP - cell) as Goal;
}

/** On the surface: a colony's entrances. */
export function homeGoal(colony: number): Goal {
  return (FIRST_GROUP - colony) as Goal;
}

/** The room's cell, or the colony. */
export function groupOf(goal: Goal): number {
  return FIRST_GROUP - goal;
}
