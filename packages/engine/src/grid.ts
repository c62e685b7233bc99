/** A cell's place in its grid, row by row. */
export type Cell = number & { readonly brand: "cell" };
export const NO_CELL = -1 as Cell;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  x: number;
  y: number;
}

/** Directions run clockwise from east, so the odd ones are diagonal. */
export const DX: readonly number[] = [1, 1, 0, -1, -1, -1, 0, 1];
export const DY: readonly number[] = [0, 1, 1, 1, 0, -1, -1, -1];

export function contains({ width, height }: Size, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

export function cellAt({ width }: Size, x: number, y: number): Cell {
  return (y * width + x) as Cell;
}

export function xOf({ width }: Size, cell: Cell): number {
  return cell % width;
}

export function yOf({ width }: Size, cell: Cell): number {
  return (cell / width) | 0;
}

export function pointOf(size: Size, cell: Cell): Point {
  return { x: xOf(size, cell), y: yOf(size, cell) };
}

export function squaredDistance(from: Point, to: Point): number {
  return (from.x - to.x) * (from.x - to.x) + (from.y - to.y) * (from.y - to.y);
}

/** As `squaredDistance`, between two cells of one grid. */
export function squaredSpan(size: Size, from: Cell, to: Cell): number {
  return squaredDistance(pointOf(size, from), pointOf(size, to));
}

/** The up to four cells that share a side with this one. */
export function sidesOf({ width, height }: Size, cell: Cell): Cell[] {
  const x = cell % width;
  const sides: number[] = [];
  if (x + 1 < width) sides.push(cell + 1);
  if (cell + width < width * height) sides.push(cell + width);
  if (x > 0) sides.push(cell - 1);
  if (cell >= width) sides.push(cell - width);
  return sides as Cell[];
}

/** The cells of the square around `centre`, as far as the grid goes. */
export function cellsAround(size: Size, centre: Cell, reach: number): Cell[] {
  const { x, y } = pointOf(size, centre);
  const cells: Cell[] = [];
  for (let row = Math.max(0, y - reach); row <= Math.min(size.height - 1, y + reach); row++) {
    for (let across = Math.max(0, x - reach); across <= Math.min(size.width - 1, x + reach); across++) {
      cells.push(cellAt(size, across, row));
    }
  }
  return cells;
}

/**
 * The starts, and every cell joined to them side to side through cells that `joins` accepts, nearest
 * first. As no step cuts a corner, with open cells this is also everywhere that an ant can walk.
 */
export function flood(size: Size, starts: readonly Cell[], joins: (cell: Cell) => boolean): Cell[] {
  const { width } = size;
  const seen = maskOf(size, starts);
  const cells = [...starts];
  const visit = (side: number): void => {
    if (!seen[side] && joins(side as Cell)) cells.push(side as Cell);
    seen[side] = 1;
  };
  for (const cell of cells) {
    const x = cell % width;
    if (x + 1 < width) visit(cell + 1);
    if (cell + width < seen.length) visit(cell + width);
    if (x > 0) visit(cell - 1);
    if (cell >= width) visit(cell - width);
  }
  return cells;
}

/** For every cell of a grid, 1 if it is one of these. */
export function maskOf({ width, height }: Size, cells: readonly Cell[]): Uint8Array {
  const mask = new Uint8Array(width * height);
  for (const cell of cells) mask[cell] = 1;
  return mask;
}

/** The direction of a step, or -1 for none. */
export function directionOf(dx: number, dy: number): number {
  return DX.findIndex((across, direction) => across === dx && DY[direction] === dy);
}
