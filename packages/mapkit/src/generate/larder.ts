import { below, type Cell, cellsAround, type Point, pointOf, squaredDistance } from "@formicary/engine";
import { isOpen } from "@formicary/protocol/colony";
import { STRAIGHT, type Walk } from "../checks/walk.ts";
import { ahead, paces, percentOf, TURN } from "./bearings.ts";
import type { Land } from "./land.ts";
import { forEachBorder } from "./standings.ts";
import type { Helping, Pile, Style } from "./style.ts";
import { territoriesOf } from "./territories.ts";

/** In strides. A pile may lie this much nearer or farther than it should, to be where it looks right. */
const LEEWAY = 3;
const PILES_APART = 4;
/** Food for one start stays this many cells inside its own ground. */
const SHORT_OF_BORDER = 5;

/** Sets out the food by walking distance, so that each start has as far to go whatever lies in its way. */
export class Larder {
  readonly piles: Pile[] = [];
  readonly inTheMiddle: Pile[] = [];
  /** The cells of each start in the first part of the symmetry, nearest first. The rest get their images. */
  private readonly territories: Cell[][];

  constructor(
    private readonly land: Land,
    private readonly walk: Walk,
  ) {
    const { players, symmetry } = land.layout;
    this.territories = territoriesOf(walk, players / symmetry.parts);
  }

  stock({ homeFood, crossingFood, middleFood }: Style): void {
    const { players, seats, gardens, crossings, middle } = this.land.layout;
    this.stockHomes(homeFood);
    if (players > 1) {
      this.stockCrossings(crossingFood);
      this.stockMiddle(middleFood);
    } else {
      for (const site of [...crossings, middle]) this.put(this.territories[0], site, crossingFood);
      const emptyHomes = homeFood.every(({ inGarden }) => inGarden) ? gardens : seats;
      for (const site of emptyHomes.slice(1)) this.put(this.territories[0], site, middleFood);
    }
  }

  private stockHomes(helpings: Style["homeFood"]): void {
    const { layout, random } = this.land;
    const { seats, crossings } = layout;
    const apart = Math.min(...seats.map((seat, place) => paces(seat, seats[(place + 1) % seats.length])));
    const farthest = Math.min(
      Math.floor(paces(seats[0], crossings[0]) * 0.7),
      (apart >> 1) - SHORT_OF_BORDER,
    );
    this.territories.forEach((cells, start) => {
      for (const { walk, inGarden, ...helping } of helpings) {
        const site = inGarden ? layout.gardens[start] : ahead(layout.seats[start], below(random, TURN), walk);
        this.put(cells, site, helping, Math.min(walk, farthest) * STRAIGHT);
      }
    });
  }

  /** On the border between neighbours, where it is as far from them as every other such pile is from its own. */
  private stockCrossings(helping: Helping): void {
    const { land, walk } = this;
    const { players, crossings, symmetry, isExact } = land.layout;
    const borders: Cell[][] = crossings
      .slice(0, symmetry.isMirrored ? 2 : this.territories.length)
      .map(() => []);
    forEachBorder(land, walk, (cell, start, rival) => {
      if (rival === (start + 1) % players) borders[start]?.push(cell);
    });
    const ways = borders.map((cells, place) => walk.strides[this.choose(cells, crossings[place]) ?? 0]);
    const usual = ways.toSorted((first, second) => first - second)[ways.length >> 1];
    const fair = (way: number): number | undefined =>
      isExact ? undefined : Math.max(percentOf(usual, 96), Math.min(percentOf(usual, 104), way));
    // On a mirror's line a pile lies beside its own image.
    const share = symmetry.isMirrored ? { ...helping, amount: helping.amount / 2 } : helping;
    for (const [place, cells] of borders.entries())
      this.put(cells, crossings[place], share, fair(ways[place]));
  }

  /** A ring of piles, one facing each start. They are anybody's, so it does not matter whose ground they are on. */
  private stockMiddle(helping: Helping): void {
    const { around, players } = this.land.layout;
    const before = this.piles.length;
    for (const start of this.territories.keys())
      this.put(this.walk.reached, around(start, players, 3 + Math.floor(players * 0.7)), helping);
    this.inTheMiddle.push(...this.piles.slice(before));
  }

  private put(cells: Cell[], site: Point, helping: Helping, way?: number): void {
    const cell = this.choose(cells, site, way);
    if (cell === undefined) return;
    for (const image of this.land.layout.symmetry.images(pointOf(this.land, cell))) {
      if (!this.piles.some(({ x, y }) => x === image.x && y === image.y))
        this.piles.push({ ...image, ...helping });
    }
  }

  /** The cell with room round it that is nearest to `site`, among those that are `way` strides from home. */
  private choose(cells: Cell[], site: Point, way?: number): Cell | undefined {
    const { land, walk } = this;
    let best: Cell | undefined;
    let leastCost = Number.POSITIVE_INFINITY;
    // Starting at the right distance finds a good cell early, and rules out most others at a glance.
    const first =
      way === undefined
        ? 0
        : Math.max(
            0,
            cells.findIndex((cell) => walk.strides[cell] >= way),
          );
    for (let turn = 0; turn < cells.length; turn++) {
      const cell = cells[(first + turn) % cells.length];
      const miss = way === undefined ? 0 : Math.max(0, Math.abs(walk.strides[cell] - way) - LEEWAY);
      if (miss * 4 >= leastCost) continue;
      const point = pointOf(land, cell);
      const cost = miss * 4 + paces(point, site);
      if (cost >= leastCost || walk.strides[cell] < PILES_APART * STRAIGHT) continue;
      if (!cellsAround(land, cell, 1).every((near) => isOpen(land.ground[near]))) continue;
      if (this.piles.some((pile) => squaredDistance(pile, point) < PILES_APART * PILES_APART)) continue;
      [best, leastCost] = [cell, cost];
    }
    return best;
  }
}
