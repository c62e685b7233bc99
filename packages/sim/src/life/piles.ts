import type { Cell } from "@formicary/engine";
import { Burden, type PileKind } from "@formicary/protocol/colony";
import { fieldTo } from "../space/routes.ts";
import { firstOf, STRAIGHT } from "../space/steps.ts";
import { type Ant, Haul } from "../state/ants.ts";
import { record } from "../state/events.ts";
import { homeGoal } from "../state/goals.ts";
import { scentAt, scentSecond } from "../state/scent.ts";
import { addSurfacePile, removeSurfacePile } from "../state/surface.ts";
import { type Pile, type Space, SURFACE } from "../state/terrain.ts";
import { colonyOf, spaceOf, type World } from "../state/world.ts";
import { secondsOn } from "../timelines.ts";
import { fillCrop } from "./bodies.ts";

const BURDENS: Record<PileKind, Burden> = {
  seeds: Burden.Seeds,
  grubs: Burden.Grubs,
  aphids: Burden.Honeydew,
  fruit: Burden.Fruit,
  meat: Burden.Grubs,
};

/** Divided by the cells from her pile to home, this is the scent that a carrier lays at each step. */
const TRAIL_STRENGTH = 12_000;
const NEAREST_THAT_COUNTS = 4;
/** An ant who finds a pile with no trail lays this much more, or the busy old trails would drown hers. */
const EXCITEMENT = 6;

/** Puts food on a cell, joining any pile that is there. The caller answers for it in the ledger. */
export function dropFood(world: World, space: number, cell: Cell, kind: PileKind, amount: number): Pile {
  const { piles } = spaceOf(world, space);
  let pile = piles.get(cell);
  if (!pile) {
    pile = { serial: ++world.serial, cell, kind, amount: 0, reserve: 0, foundBy: 0 };
    if (space === SURFACE) addSurfacePile(world.surface, pile);
    else piles.set(cell, pile);
  }
  pile.amount += amount;
  return pile;
}

/** As `dropFood` on the surface, but a pile that this starts will wither. */
export function dropPerishable(world: World, cell: Cell, kind: PileKind, amount: number): void {
  const isNew = !world.surface.piles.has(cell);
  const pile = dropFood(world, SURFACE, cell, kind, amount);
  if (isNew) freshen(world, pile);
}

function freshen(world: World, pile: Pile): void {
  pile.withersAt = secondsOn(world.timelines, "daylight") + world.rules.witherSeconds;
}

export function removePile(world: World, space: number, pile: Pile): void {
  if (space === SURFACE) removeSurfacePile(world.surface, pile.cell);
  else spaceOf(world, space).piles.delete(pile.cell);
}

/** She takes up to `wanted` from a pile in her own space, and will mark the way to what is left. */
export function gather(world: World, ant: Ant, pile: Pile, wanted: number): void {
  const { ants } = world;
  const space = ants.space[ant];
  if (space === SURFACE) discover(world, ant, pile);
  const taken = Math.max(0, Math.min(pile.amount, wanted));
  pile.amount -= taken;
  fillCrop(world, ant, taken, space === SURFACE ? Haul.Surface : Haul.Nest, BURDENS[pile.kind]);
  if (pile.withersAt !== undefined) freshen(world, pile);

  if (pile.amount + pile.reserve === 0) {
    removePile(world, space, pile);
  } else if (space === SURFACE && world.rules.scent) {
    const strides = fieldTo(world, SURFACE, homeGoal(ants.colony[ant])).at(pile.cell);
    const isUnmarked =
      scentAt(colonyOf(world, ant).scent, ants.cell[ant], scentSecond(world.timelines)) === 0;
    const strength = TRAIL_STRENGTH * STRAIGHT * (isUnmarked ? EXCITEMENT : 1);
    ants.trail[ant] = Math.ceil(strength / Math.max(STRAIGHT * NEAREST_THAT_COUNTS, strides));
  }
}

function discover(world: World, ant: Ant, pile: Pile): void {
  const colony = colonyOf(world, ant);
  if (pile.foundBy & (1 << colony.player)) return;
  pile.foundBy |= 1 << colony.player;
  record(world, colony, SURFACE, pile.cell, { kind: "found", food: pile.kind, amount: pile.amount });
}

/** The pile on a cell, or one step from it. */
export function pileBeside({ piles, cache }: Space, cell: Cell): Pile | undefined {
  let pile = piles.get(cell);
  for (let left = cache.exits[cell]; left !== 0 && !pile; left &= left - 1)
    pile = piles.get((cell + cache.offsets[firstOf(left)]) as Cell);
  return pile;
}
