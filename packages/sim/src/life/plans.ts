import { type Cell, flood, maskOf } from "@formicary/engine";
import { Ground, isOpen, Plan, planOf, URGENT } from "@formicary/protocol/colony";
import { tunnelRoute } from "../space/tunnel-route.ts";
import { ANY_FACE, URGENT_FACE } from "../state/goals.ts";
import type { Nest } from "../state/nest.ts";
import { dropField } from "../state/terrain.ts";

export function setPlan(nest: Nest, cell: Cell, plan: Plan, urgent = false): void {
  nest.plannedCells += Number(plan !== Plan.None) - Number(nest.plan[cell] !== Plan.None);
  nest.plan[cell] = plan + (urgent ? URGENT : 0);
  if (plan === Plan.None) nest.effort.delete(cell);
  nest.cache.planned[plan === Plan.None ? "delete" : "add"](cell);
  nest.cache.revision++;
  dropField(nest.cache, ANY_FACE);
  dropField(nest.cache, URGENT_FACE);
}

/** Marks whatever is solid along a route, keeping what it was already meant to become. */
export function planRoute(nest: Nest, route: readonly Cell[], urgent: boolean): void {
  for (const cell of route) {
    if (isOpen(nest.ground[cell])) continue;
    setPlan(nest, cell, planOf(nest.plan[cell]) || Plan.Tunnel, urgent || nest.plan[cell] >= URGENT);
  }
}

/** Every cell that miners could get to, were they to dig for long enough. */
export function cellsWithinReach(nest: Nest): Cell[] {
  return flood(nest, [nest.throne], (cell) => nest.ground[cell] !== Ground.Rock);
}

/** Rock never changes, so this is worked out once. */
export function isWithinReach(nest: Nest, cell: Cell): boolean {
  nest.cache.reach ??= maskOf(nest, cellsWithinReach(nest));
  return nest.cache.reach[cell] === 1;
}

/** Plans a tunnel to each of the cells that the nest would not otherwise reach. They must be within reach. */
export function planWaysTo(nest: Nest, cells: readonly Cell[], urgent: boolean): void {
  const reached = maskOf(nest, []);
  // Urgent work must not have to wait for a way that is not.
  const joins = (cell: Cell): boolean =>
    !reached[cell] && (isOpen(nest.ground[cell]) || nest.plan[cell] >= (urgent ? URGENT : Plan.Tunnel));
  const reachFrom = (starts: readonly Cell[]): void => {
    for (const cell of flood(nest, starts, joins)) reached[cell] = 1;
  };
  reachFrom([nest.throne]);
  for (const cell of cells) {
    if (reached[cell]) continue;
    const route = tunnelRoute(nest, cell, (end) => reached[end] === 1) ?? [];
    planRoute(nest, route, urgent);
    reachFrom(route);
  }
}

/** Drops planned cells that no longer join the nest. */
export function dropStrandedPlans(nest: Nest): void {
  const cells = [...nest.ground.keys()] as Cell[];
  const open = cells.filter((cell) => isOpen(nest.ground[cell]));
  const joined = new Set(flood(nest, open, (cell) => nest.plan[cell] !== Plan.None));
  for (const cell of cells)
    if (nest.plan[cell] !== Plan.None && !joined.has(cell)) setPlan(nest, cell, Plan.None);
}
