import { type Cell, cellAt, contains, type Point, pointOf, type Size } from "@formicary/engine";
import { Ground, groundOfRows } from "@formicary/protocol/colony";
import { type Path, quoteCharacter, type Report, type Spot } from "../report.ts";

const UNKNOWN = 0xff;

/** The surface or a nest, as far as the map says what it is made of. */
export interface Terrain extends Size {
  readonly name: "surface" | "nest" | "field";
  readonly ground: Uint8Array;
  /** Only where the drawing has flaws: whether mending them may change what is at a point. */
  readonly isInDoubt?: (point: Point) => boolean;
}

export function plainTerrain(name: Terrain["name"], { width, height }: Size, ground: Ground): Terrain {
  return { name, width, height, ground: new Uint8Array(width * height).fill(ground) };
}

/** Ragged rows and unknown symbols are errors, and leave their cells in doubt. */
export function drawnTerrain(
  name: Terrain["name"],
  stated: Partial<Size> & { rows: string[] },
  symbols: ReadonlyMap<string, Ground>,
  path: Path,
  report: Report,
  legend = [...symbols].map(([symbol, ground]) => `"${symbol}" ${groundName(ground)}`).join(", "),
): Terrain {
  const { rows } = stated;
  let wellDrawn = true;
  const lengths = rows.map((row) => [...row].length);
  const size = { width: commonest(lengths), height: rows.length };

  rows.forEach((row, y) => {
    if (lengths[y] !== size.width) {
      const cause = `This row has ${lengths[y]} cells, where others have ${size.width}.`;
      const end = spotOn(name, path, { x: Math.min(lengths[y], size.width), y });
      report.errorAt(end, [...path, "rows", y], `${cause} Make all rows equally long.`);
    }
    const x = [...row].findIndex((symbol) => !symbols.has(symbol));
    if (x >= 0) {
      const cause = `${quoteCharacter([...row][x])} at x = ${x} is not a ${name} symbol.`;
      report.errorAt(spotOn(name, path, { x, y }), [...path, "rows", y], `${cause} Use ${legend}.`);
    }
    wellDrawn &&= lengths[y] === size.width && x < 0;
  });

  for (const side of ["width", "height"] as const) {
    if (stated[side] === undefined || stated[side] === size[side]) continue;
    const cause = `The ${side} is given as ${stated[side]}, but the rows make it ${size[side]}.`;
    report.error([...path, side], `${cause} Leave "${side}" out, or make them agree.`);
  }
  if (wellDrawn) return { name, ...size, ground: groundOfRows(rows, symbols) };
  return { name, ...size, ...soundPartOf(rows, size, symbols) };
}

function soundPartOf(
  rows: string[],
  size: Size,
  symbols: ReadonlyMap<string, Ground>,
): Pick<Terrain, "ground" | "isInDoubt"> {
  const ground = new Uint8Array(size.width * size.height).fill(UNKNOWN);
  let widest = 0;
  rows.forEach((row, y) => {
    const cells = [...row].map((symbol) => symbols.get(symbol) ?? UNKNOWN);
    widest = Math.max(widest, cells.length);
    if (cells.length === size.width) ground.set(cells, y * size.width);
  });
  const isInDoubt = ({ x, y }: Point): boolean =>
    contains(size, x, y)
      ? ground[cellAt(size, x, y)] === UNKNOWN
      : contains({ ...size, width: widest }, x, y);
  return { ground, isInDoubt };
}

/** The path of anything in a nest starts with its colony's, which tells whose nest it is. */
export function spotOn(name: Terrain["name"], path: Path, { x, y }: Point): Spot {
  return name === "nest" ? { x, y, nest: Number(path[1]) } : { x, y };
}

function commonest(lengths: number[]): number {
  const counts = new Map<number, number>();
  for (const length of lengths) counts.set(length, (counts.get(length) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}

export function cellsOf({ ground }: Terrain, kind: Ground): Cell[] {
  const cells: Cell[] = [];
  for (let cell = ground.indexOf(kind); cell >= 0; cell = ground.indexOf(kind, cell + 1)) {
    cells.push(cell as Cell);
  }
  return cells;
}

function groundName(ground: Ground): string {
  if (ground === Ground.Earth) return "ground";
  return ground === Ground.Royal ? "queen" : Ground[ground].toLowerCase();
}

export function pointText({ x, y }: Point): string {
  return `(${x}, ${y})`;
}

export function cellText(size: Size, cell: Cell): string {
  return pointText(pointOf(size, cell));
}

/** Places things of one kind on a terrain: inside it, on ground that suits them, and one to a cell. */
export class Placement {
  /** What stands on each cell, in words. */
  readonly taken = new Map<Cell, string>();

  constructor(
    private readonly terrain: Terrain,
    private readonly suits: (ground: Ground) => boolean,
    private readonly suitableGround: string,
    private readonly report: Report,
  ) {}

  /** Undefined if the thing cannot be there, which is an error, or if its cell is in doubt. */
  place(thing: string, point: Point, path: Path): Cell | undefined {
    if (!this.admits(thing, point, path)) return undefined;
    const cell = cellAt(this.terrain, point.x, point.y);
    const other = this.taken.get(cell);
    if (other !== undefined) {
      this.refuse(thing, point, path, `is on the same cell as ${other}. Move one of them.`);
      return undefined;
    }
    this.taken.set(cell, thing);
    return cell;
  }

  /** For a thing that walks, and so needs no cell to itself. */
  admits(thing: string, point: Point, path: Path): boolean {
    if (this.terrain.isInDoubt?.(point)) return false;
    const fault = this.faultAt(point);
    if (fault !== undefined) this.refuse(thing, point, path, fault);
    return fault === undefined;
  }

  private refuse(thing: string, point: Point, path: Path, fault: string): void {
    const message = `${thing[0].toUpperCase()}${thing.slice(1)} at ${pointText(point)} ${fault}`;
    this.report.errorAt(spotOn(this.terrain.name, path, point), path, message);
  }

  private faultAt({ x, y }: Point): string | undefined {
    const { name, width, height, ground } = this.terrain;
    if (!contains(this.terrain, x, y)) {
      const bounds = `x runs from 0 to ${width - 1} and y from 0 to ${height - 1}`;
      return `is outside the ${name}, where ${bounds}. Move it, or make the ${name} larger.`;
    }
    const under = ground[cellAt(this.terrain, x, y)];
    if (this.suits(under)) return undefined;
    return `is on a cell of ${groundName(under)}. Move it to ${this.suitableGround}.`;
  }
}
