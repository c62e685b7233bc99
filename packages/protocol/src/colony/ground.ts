/** What a cell is made of, on the surface or in a nest. Ants can walk on `Earth` and all after it. */
export enum Ground {
  Soil,
  Clay,
  Plug,
  Rock,
  Water,
  Earth,
  Grass,
  Tunnel,
  Entrance,
  Store,
  Nursery,
  Royal,
}

export function isOpen(ground: Ground): boolean {
  return ground >= Ground.Earth;
}

export function isDiggable(ground: Ground): boolean {
  return ground <= Ground.Plug;
}

export const SURFACE_SYMBOLS: ReadonlyMap<string, Ground> = new Map([
  [".", Ground.Earth],
  [",", Ground.Grass],
  ["#", Ground.Rock],
  ["~", Ground.Water],
]);

export const NEST_SYMBOLS: ReadonlyMap<string, Ground> = new Map([
  ["%", Ground.Soil],
  ["=", Ground.Clay],
  ["#", Ground.Rock],
  [".", Ground.Tunnel],
  ["E", Ground.Entrance],
  ["Q", Ground.Royal],
  ["S", Ground.Store],
  ["N", Ground.Nursery],
]);

/** The cells of drawn rows, which must be equally long. A symbol that is not known reads as rock. */
export function groundOfRows(rows: readonly string[], symbols: ReadonlyMap<string, Ground>): Uint8Array {
  const width = rows[0].length;
  const cells = new Uint8Array(width * rows.length);
  rows.forEach((row, y) => {
    for (let x = 0; x < width; x++) cells[y * width + x] = symbols.get(row[x]) ?? Ground.Rock;
  });
  return cells;
}

/** What a side knows of a cell under fog. The lie of the surface is never unknown. */
export enum Sight {
  Unknown,
  Remembered,
  InSight,
}

/** On the surface, sight is reckoned in squares of this many cells a side. In a nest, by the cell. */
export const SIGHT_BLOCK = 4;

/** What miners have been asked to make of a nest cell. */
export enum Plan {
  None,
  Tunnel,
  Store,
  Nursery,
  Plug,
}

/** Added to a plan that miners take before the others. */
export const URGENT = 8;

export function planOf(cell: number): Plan {
  return cell % URGENT;
}
