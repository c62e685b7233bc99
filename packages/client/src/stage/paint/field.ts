import { type Dot, densityOf, type Patch } from "./patch.ts";

/** Values at cells, over a patch and a margin round it. From far away only every `step`th cell is read. */
interface Lattice {
  values: Float32Array;
  side: number;
  margin: number;
  step: number;
}

type CellValue = (x: number, y: number) => number;

/** Where the field of a shape crosses its outline. */
export const EDGE = 0.46;
const RESTORING_PASSES = 3;

/** Values at cells, joined by a cubic B-spline so that every pixel has its own. This is what hides the grid. */
export class Field {
  /** It is 0 all over the patch. */
  readonly empty: boolean;
  private readonly pixels: number;
  /** For each pixel along a side: the first of the four lattice points that it blends, and their weights. */
  private readonly firsts: Int32Array;
  private readonly weights: Float32Array;
  /** The lattice's rows, already blended across. */
  private readonly rows: Float32Array;

  constructor(patch: Patch, { values, side, margin, step }: Lattice, slide: number) {
    const pixels = patch.pixels;
    this.pixels = pixels;
    this.empty = isEmpty(values);
    this.firsts = new Int32Array(pixels);
    this.weights = new Float32Array(pixels * 4);
    this.rows = new Float32Array(this.empty ? 0 : side * pixels);
    if (this.empty) return;
    for (let pixel = 0; pixel < pixels; pixel++) {
      const along = ((pixel + 0.5) / densityOf(patch) - 0.5 - slide) / step + margin;
      const t = along - Math.floor(along);
      this.firsts[pixel] = Math.floor(along) - 1;
      this.weights[pixel * 4] = ((1 - t) * (1 - t) * (1 - t)) / 6;
      this.weights[pixel * 4 + 1] = (t * t * (3 * t - 6) + 4) / 6;
      this.weights[pixel * 4 + 2] = (3 * t * (1 + t - t * t) + 1) / 6;
      this.weights[pixel * 4 + 3] = (t * t * t) / 6;
      for (let row = 0; row < side; row++) {
        this.rows[row * pixels + pixel] = this.blend(values, row * side + this.firsts[pixel], 1, pixel);
      }
    }
  }

  at({ column, row }: Dot): number {
    return this.empty ? 0 : this.blend(this.rows, this.firsts[row] * this.pixels + column, this.pixels, row);
  }

  private blend(values: Float32Array, first: number, stride: number, pixel: number): number {
    const { weights } = this;
    return (
      values[first] * weights[pixel * 4] +
      values[first + stride] * weights[pixel * 4 + 1] +
      values[first + stride * 2] * weights[pixel * 4 + 2] +
      values[first + stride * 3] * weights[pixel * 4 + 3]
    );
  }
}

/** `blur` is in passes, each of which spreads values by one more cell. `slide` moves it down and right. */
export function fieldOf(patch: Patch, value: CellValue, blur = 0, slide = 0): Field {
  const lattice = sample(patch, value, blur);
  const passes = isEmpty(lattice.values) ? 0 : blur / lattice.step ** 2;
  for (let pass = 0; pass < passes; pass++) soften(lattice);
  return new Field(patch, lattice, slide);
}

/** A set of cells with its stair steps rubbed away, but its lone cells and thin lines and walls kept. */
export function shapeOf(patch: Patch, holds: (x: number, y: number) => boolean, slide = 0): Field {
  const lattice = sample(patch, (x, y) => (holds(x, y) ? 1 : 0), 1 + RESTORING_PASSES);
  if (!isEmpty(lattice.values)) {
    const members = lattice.values.slice();
    soften(lattice);
    for (let pass = 0; pass < RESTORING_PASSES; pass++) restore(lattice, members);
  }
  return new Field(patch, lattice, slide);
}

/** Pushes each cell whose middle would lie across the outline, or too near it, back to its own side. */
function restore({ values, side }: Lattice, members: Float32Array): void {
  const before = values.slice();
  const across = (place: number): number => before[place - 1] + before[place] * 4 + before[place + 1];
  for (let place = side + 1; place < values.length - side - 1; place++) {
    const middle = (across(place - side) + across(place) * 4 + across(place + side)) / 36;
    values[place] +=
      1.5 * (members[place] ? Math.max(0, EDGE + 0.15 - middle) : Math.min(0, EDGE - 0.08 - middle));
  }
}

function isEmpty(values: Float32Array): boolean {
  return values.every((value) => value === 0);
}

function sample(patch: Patch, value: CellValue, blur: number): Lattice {
  const step = Math.max(1, Math.round(1.5 / densityOf(patch)));
  const margin = blur + 3;
  const side = patch.side / step + margin * 2;
  const values = new Float32Array(side * side);
  for (let row = 0; row < side; row++) {
    const y = patch.top + (row - margin) * step;
    for (let column = 0; column < side; column++) {
      values[row * side + column] = value(patch.left + (column - margin) * step, y);
    }
  }
  return { values, side, margin, step };
}

/** Each pass spoils the outermost ring, which is what the margin is for. */
function soften({ values, side }: Lattice): void {
  for (let row = 0; row < side; row++) softenLine(values, row * side, 1, side);
  for (let column = 0; column < side; column++) softenLine(values, column, side, side);
}

function softenLine(values: Float32Array, first: number, stride: number, length: number): void {
  let before = values[first];
  for (let place = first + stride; place < first + stride * (length - 1); place += stride) {
    const own = values[place];
    values[place] = (before + own * 2 + values[place + stride]) / 4;
    before = own;
  }
}
