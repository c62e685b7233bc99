import type { Cell, Size } from "@formicary/engine";
import type { MapColony } from "@formicary/protocol/colony";
import { quote, type Report } from "../report.ts";
import { headcount } from "./colony.ts";
import { STRAIGHT, walkFrom } from "./walk.ts";

type Surface = Size & { ground: Uint8Array };

interface PlacedPile {
  cell: Cell;
  amount: number;
}

/** A colony, and the cells where it opens on the surface. */
export interface Start {
  colony: MapColony;
  entrances: Cell[];
}

interface Prospects {
  /** Cells to walk to the nearest pile. */
  toFood: number;
  foodNearby: number;
}

type Fortune = Prospects & { ants: number; stored: number };

interface Measure {
  /** The largest may be `times` the smallest, and `slack` more. */
  times: number;
  slack: number;
  isLessBetter?: boolean;
  tell(amount: number): string;
  fix: string;
}

/** A pile counts in full at the door, and for less and less up to this many cells' walk. */
const FORAGING_RANGE = 48;

const MEASURES: Record<keyof Fortune, Measure> = {
  toFood: {
    times: 1.5,
    slack: 4,
    isLessBetter: true,
    tell: (cells) => `walks ${cells} ${cells === 1 ? "cell" : "cells"} to its nearest pile`,
    fix: "Move a pile or a colony, or open a shorter way.",
  },
  foodNearby: {
    times: 1.5,
    slack: 100,
    tell: (food) => `has ${food} food nearby`,
    fix: `Even out the piles within ${FORAGING_RANGE} cells' walk, where nearer ones count for more.`,
  },
  ants: {
    times: 1.25,
    slack: 2,
    tell: (ants) => `has a headcount of ${ants}`,
    fix: 'Even out their "ants".',
  },
  stored: {
    times: 1.25,
    slack: 40,
    tell: (food) => `has ${food} food in store`,
    fix: 'Even out their "food".',
  },
};

/** Warns, once for each measure, of the side that is worst off. A side is a team, or a player who is in none. */
export function warnOfUnfairness(
  surface: Surface,
  starts: Start[],
  piles: PlacedPile[],
  teams: string[][],
  report: Report,
): void {
  const sideOf = ({ colony: { player } }: Start): string =>
    teams.find((team) => team.includes(player))?.[0] ?? player;
  const sides = [...new Set(starts.map(sideOf))].map((side) =>
    starts.filter((start) => sideOf(start) === side),
  );
  if (sides.length < 2) return;

  const doors = sides.map((side) => side.flatMap(({ entrances }) => entrances));
  const fortunes = prospectsOf(surface, doors, piles).map((prospects, side): Fortune => {
    const total = (count: (colony: MapColony) => number): number =>
      sides[side].reduce((sum, { colony }) => sum + count(colony), 0);
    return {
      ...prospects,
      ants: total(({ ants }) => headcount(ants)),
      stored: total(({ food, nest }) => nest.stores.reduce((sum, store) => sum + store.food, food)),
    };
  });
  // A side that can walk to no pile has been warned of already.
  const canAllEat = fortunes.every(({ toFood }) => Number.isFinite(toFood));
  const food: (keyof Fortune)[] = canAllEat ? ["toFood", "foodNearby"] : [];

  for (const name of [...food, "ants", "stored"] as const) {
    const { tell, fix } = MEASURES[name];
    const amounts = fortunes.map((fortune) => fortune[name]);
    const gap = gapIn(amounts, MEASURES[name]);
    if (!gap) continue;
    const [worst, best] = gap.map((side) => `${titleOf(sides[side])} ${tell(amounts[side])}`);
    const [first] = sides[gap[0]];
    const { x, y } = first.colony;
    report.warnAt(
      { x, y },
      ["colonies", starts.indexOf(first)],
      `This is an unfair start: ${worst}, but ${best}. ${fix}`,
    );
  }
}

/** Whether the food would draw no warning, with a side at each of these cells. */
export function isFoodFair(surface: Surface, homes: Cell[], piles: PlacedPile[]): boolean {
  const prospects = prospectsOf(
    surface,
    homes.map((home) => [home]),
    piles,
  );
  return (["toFood", "foodNearby"] as const).every(
    (name) =>
      !gapIn(
        prospects.map((side) => side[name]),
        MEASURES[name],
      ),
  );
}

/** One short walk for each side, and at most one over the whole surface, however many piles there are. */
function prospectsOf(surface: Surface, doors: Cell[][], piles: PlacedPile[]): Prospects[] {
  const prospects = doors.map((cells): Prospects => {
    const { comer, strides } = walkFrom(surface, [cells], FORAGING_RANGE);
    let [toFood, foodNearby] = [Number.POSITIVE_INFINITY, 0];
    for (const { cell, amount } of piles) {
      if (comer[cell] === 0) continue;
      toFood = Math.min(toFood, Math.round(strides[cell] / STRAIGHT));
      foodNearby += amount * (1 - strides[cell] / (FORAGING_RANGE * STRAIGHT));
    }
    return { toFood, foodNearby: Math.round(foodNearby) };
  });
  if (piles.length === 0 || prospects.every(({ toFood }) => Number.isFinite(toFood))) return prospects;

  const { comer, strides } = walkFrom(surface, [piles.map(({ cell }) => cell)]);
  return prospects.map(({ foodNearby }, side) => {
    const ways = doors[side].filter((door) => comer[door] !== 0).map((door) => strides[door]);
    return { foodNearby, toFood: Math.round(Math.min(...ways) / STRAIGHT) };
  });
}

function gapIn(
  amounts: number[],
  { times, slack, isLessBetter }: Measure,
): [worst: number, best: number] | undefined {
  const [least, most] = [Math.min(...amounts), Math.max(...amounts)];
  if (most <= least * times + slack) return undefined;
  const [low, high] = [amounts.indexOf(least), amounts.indexOf(most)];
  return isLessBetter ? [high, low] : [low, high];
}

function titleOf(side: Start[]): string {
  const { player } = side[0].colony;
  return side.every(({ colony }) => colony.player === player)
    ? quote(player)
    : `the team of ${quote(player)}`;
}
