import type { Cell } from "@formicary/engine";
import { DIAGONAL, firstOf, STRAIGHT, type Steps, stridesFor } from "./steps.ts";

export const UNREACHABLE = 0x3fff_ffff;
const SOUTH = 2;

/**
 * The strides from each cell to the nearest goal. It spreads out from the goals only as far as it has been asked
 * about, so an alarm on a huge map costs no more than on a small one. Its answers never depend on how far that is.
 */
export class Field {
  /** For its keeper, who drops those that nobody wants. */
  usedAt = 0;
  private readonly exits: Uint8Array;
  private readonly offsets: Int32Array;
  /** `UNREACHABLE` less the strides, so that far cells are zeros, which take no memory until touched. */
  private readonly nearness: Int32Array;
  /** The directions downhill, and above them those uphill. Zero until asked for. */
  private readonly slopes: Uint16Array;
  /** Every cell nearer than this has passed its distance on. */
  private front = 0;
  /** Those that have not, in bands one straight step deep. No step stays in its band, so their order is free. */
  private readonly bands: number[][];
  private changed: Cell[] | undefined = undefined;

  /** It takes over the memory of a `spent` field of the same space, which must not be read again. */
  constructor({ exits, offsets }: Steps, goals: readonly Cell[], spent?: Field) {
    this.exits = exits;
    this.offsets = offsets;
    this.nearness = spent?.nearness.fill(0) ?? new Int32Array(exits.length);
    this.slopes = spent?.slopes.fill(0) ?? new Uint16Array(exits.length);
    this.bands = [[...goals], [], []];
    for (const goal of goals) this.nearness[goal] = UNREACHABLE;
  }

  at(cell: number): number {
    while (UNREACHABLE - this.nearness[cell] >= this.front + STRAIGHT) this.spread();
    return UNREACHABLE - this.nearness[cell];
  }

  /** As `at(cell) < strides`, without spreading further than that. */
  isNearerThan(cell: number, strides: number): boolean {
    while (Math.min(strides, UNREACHABLE - this.nearness[cell]) >= this.front + STRAIGHT) this.spread();
    return UNREACHABLE - this.nearness[cell] < strides;
  }

  /** The directions from this cell that lie on a shortest way to a goal. */
  downhill(cell: number): number {
    return (this.slopes[cell] || this.survey(cell)) & 0xff;
  }

  /** The directions from this cell that lead further from every goal. */
  uphill(cell: number): number {
    return (this.slopes[cell] || this.survey(cell)) >> 8;
  }

  addGoals(goals: readonly Cell[]): void {
    for (const goal of goals) {
      this.nearness[goal] = UNREACHABLE;
      if (this.front === 0) this.bands[0].push(goal);
    }
    this.noteChange(goals);
  }

  /** These cells have new exits. It gives wrong answers until it is mended. */
  noteChange(cells: readonly Cell[]): void {
    this.changed ??= [];
    for (const cell of cells) this.changed.push(cell);
  }

  /** Makes it just what a new field would be. One mending serves for a whole beat's digging. */
  mend(): void {
    if (this.changed) this.passOn(this.changed);
  }

  private passOn(changed: readonly Cell[]): void {
    this.changed = undefined;
    const cells = [...new Set(changed)];
    const { exits, offsets, nearness, slopes, front } = this;
    for (const cell of cells) slopes[cell] = 0;
    const behind: number[] = cells.filter((cell) => UNREACHABLE - nearness[cell] < front);
    behind.sort((first, second) => nearness[second] - nearness[first]);
    for (const cell of behind) {
      for (let left = exits[cell]; left !== 0; left &= left - 1) {
        const direction = firstOf(left);
        const neighbour = cell + offsets[direction];
        const near = nearness[cell] - stridesFor(direction);
        slopes[neighbour] = 0;
        if (near <= nearness[neighbour]) continue;
        nearness[neighbour] = near;
        const ahead = UNREACHABLE - near - front;
        (ahead < 0 ? behind : this.bands[ahead < STRAIGHT ? 0 : 1]).push(neighbour);
      }
    }
  }

  /** Dijkstra's search, one band at a time. */
  private spread(): void {
    const { exits, nearness, bands } = this;
    const width = this.offsets[SOUTH];
    const [band, next, last] = bands;
    const endOfNext = UNREACHABLE - this.front - 2 * STRAIGHT;
    const reach = (cell: number, near: number): void => {
      const was = nearness[cell];
      nearness[cell] = near;
      if (was === 0 || (near > endOfNext && was <= endOfNext)) (near > endOfNext ? next : last).push(cell);
    };
    for (let place = 0; place < band.length; place++) {
      const cell = band[place];
      const open = exits[cell];
      const straight = nearness[cell] - STRAIGHT;
      const diagonal = nearness[cell] - DIAGONAL;
      // Written out, since each line's branch is then predicted for itself.
      if (open & 1 && nearness[cell + 1] < straight) reach(cell + 1, straight);
      if (open & 4 && nearness[cell + width] < straight) reach(cell + width, straight);
      if (open & 16 && nearness[cell - 1] < straight) reach(cell - 1, straight);
      if (open & 64 && nearness[cell - width] < straight) reach(cell - width, straight);
      if (open & 2 && nearness[cell + width + 1] < diagonal) reach(cell + width + 1, diagonal);
      if (open & 8 && nearness[cell + width - 1] < diagonal) reach(cell + width - 1, diagonal);
      if (open & 32 && nearness[cell - width - 1] < diagonal) reach(cell - width - 1, diagonal);
      if (open & 128 && nearness[cell - width + 1] < diagonal) reach(cell - width + 1, diagonal);
    }
    bands.shift();
    bands.push([]);
    this.front = next.length + last.length > 0 ? this.front + STRAIGHT : UNREACHABLE;
  }

  private survey(cell: number): number {
    const { exits, offsets, nearness } = this;
    const here = UNREACHABLE - this.at(cell);
    let slope = 0;
    for (let left = exits[cell]; left !== 0; left &= left - 1) {
      const direction = firstOf(left);
      const there = nearness[cell + offsets[direction]];
      if (there - stridesFor(direction) === here) slope |= 1 << direction;
      else if (there < here) slope |= 0x100 << direction;
    }
    this.slopes[cell] = slope;
    return slope;
  }
}
