import { densityOf, type Patch } from "./patch.ts";

/** One value for each pixel of a patch, row by row, that varies smoothly. This is what hides the grid. */
export type Field = Float32Array;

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

/** `blur` is in passes, each of which spreads values by one more cell. `slide` moves it down and right. */
export function fieldOf(patch: Patch, value: CellValue, blur = 0, slide = 0): Field {
  const lattice = sample(patch, value, blur);
  for (let pass = 0; pass < blur; pass += lattice.step ** 2) soften(lattice);
  return spread(patch, lattice, slide);
}

/** A set of cells with its stair steps rubbed away, but its lone cells and thin lines and walls kept. */
export function shapeOf(patch: Patch, holds: (x: number, y: number) => boolean, slide = 0): Field {
  const lattice = sample(patch, (x, y) => Number(holds(x, y)), 1);
  const { values } = lattice;
  const members = values.slice();
  soften(lattice);
  for (let place = 0; place < values.length; place++) {
    const soft = values[place];
    values[place] += 2.4 * (members[place] ? Math.max(0, 0.62 - soft) : Math.min(0, 0.4 - soft));
  }
  return spread(patch, lattice, slide);
}

function sample(patch: Patch, value: CellValue, blur: number): Lattice {
  const step = Math.max(1, Math.round(1.5 / densityOf(patch)));
  const margin = blur + 3;
  const side = patch.side / step + margin * 2;
  const values = new Float32Array(side * side);
  for (let row = 0; row < side; row++) {
    for (let column = 0; column < side; column++) {
      values[row * side + column] = value(
        patch.left + (column - margin) * step,
        patch.top + (row - margin) * step,
      );
    }
  }
  return { values, side, margin, step };
}

/** Each pass spoils the outermost ring, which is what the margin is for. */
function soften({ values, side }: Lattice): void {
  for (const stride of [1, side]) {
    const sharp = values.slice();
    for (let place = stride; place < values.length - stride; place++) {
      values[place] = (sharp[place - stride] + sharp[place] * 2 + sharp[place + stride]) / 4;
    }
  }
}

/** A cubic B-spline through the lattice: across first, then down. */
function spread(patch: Patch, { values, side, margin, step }: Lattice, slide: number): Field {
  const { pixels } = patch;
  const field = new Float32Array(pixels * pixels);
  if (values.every((value) => value === 0)) return field;
  const taps = Array.from({ length: pixels }, (_, pixel) => {
    const along = ((pixel + 0.5) / densityOf(patch) - 0.5 - slide) / step + margin;
    const t = along - Math.floor(along);
    const a = (1 - t) ** 3 / 6;
    const b = (3 * t ** 3 - 6 * t * t + 4) / 6;
    const d = t ** 3 / 6;
    return { first: Math.floor(along) - 1, a, b, c: 1 - a - b - d, d };
  });

  const rows = new Float32Array(side * pixels);
  for (let column = 0; column < pixels; column++) {
    const { first, a, b, c, d } = taps[column];
    for (let row = 0, at = first; row < side; row++, at += side) {
      rows[row * pixels + column] =
        values[at] * a + values[at + 1] * b + values[at + 2] * c + values[at + 3] * d;
    }
  }
  for (let row = 0; row < pixels; row++) {
    const { first, a, b, c, d } = taps[row];
    for (let column = 0, at = first * pixels; column < pixels; column++, at++) {
      field[row * pixels + column] =
        rows[at] * a + rows[at + pixels] * b + rows[at + pixels * 2] * c + rows[at + pixels * 3] * d;
    }
  }
  return field;
}
