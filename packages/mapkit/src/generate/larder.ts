import { below, type Cell, cellsAround, type Point, pointOf, squaredDistance } from "@formicary/engine";
import { isOpen } from "@formicary/protocol/colony";
import { STRAIGHT, type Walk } from "../checks/walk.ts";
import { ahead, paces, TURN } from "./bearings.ts";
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
  private readonly piles: Pile[] = [];
  /** The cells of each start in the first part of the symmetry, nearest first. The rest get their images. */
  private readonly territories: Cell[][];

  constructor(
    private readonly land: Land,
    private readonly walk: Walk,
  ) {
    const { players, symmetry } = land.layout;
    this.territories = territoriesOf(walk, players / symmetry.parts);
  }

  stock({ homeFood, crossingFood, middleFood }: Style): Pile[] {
    const { players, gardens, crossings, middle } = this.land.layout;
    this.stockHomes(homeFood);
    if (players > 1) {
      this.stockCrossings(crossingFood);
      this.stockMiddle(middleFood);
    } else {
      for (const site of [...crossings, middle]) this.put(this.territories[0], site, crossingFood);
      for (const site of gardens.slice(1)) this.put(this.territories[0], site, middleFood);
    }
    return this.piles;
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
    const ways = borders.flatMap((cells, place) => {
      const cell = this.choose(cells, crossings[place]);
      return cell === undefined ? [] : [walk.strides[cell]];
    });
    const way = isExact ? undefined : ways.sort((first, second) => first - second)[ways.length >> 1];
    // On a mirror's line a pile lies beside its own image.
    const share = symmetry.isMirrored ? { ...helping, amount: helping.amount / 2 } : helping;
    for (const [place, cells] of borders.entries()) this.put(cells, crossings[place], share, way);
  }

  /** One pile for each start, as far in as the one with the shortest way to the middle can have it. */
  private stockMiddle(helping: Helping): void {
    const { middle, players } = this.land.layout;
    const ways = this.territories.map((cells) => this.walk.strides[this.choose(cells, middle) ?? 0]);
    const way = Math.min(...ways) - (1 + (players >> 1)) * STRAIGHT;
    for (const cells of this.territories) this.put(cells, middle, helping, way);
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
