/** A number from 0 up to 1 that is always the same for the same whole numbers, so nothing need be stored. */
export function chance(x: number, y: number, salt: number): number {
  let bits = Math.imul(x, 0x2c1b3c6d) ^ Math.imul(y, 0x297a2d39) ^ Math.imul(salt + 1, 0x632be5ab);
  bits = Math.imul(bits ^ (bits >>> 15), 0x5bd1e995);
  bits = Math.imul(bits ^ (bits >>> 13), 0x4cf5ad43);
  return ((bits ^ (bits >>> 16)) >>> 8) / 0x1000000;
}

const LATTICE = Float32Array.from({ length: 256 * 256 }, (_, place) => chance(place, place >> 8, 0) * 2 - 1);

/** White noise from -1 to 1 at whole coordinates. */
export function grain(x: number, y: number): number {
  return LATTICE[((y & 255) << 8) | (x & 255)];
}

/** Smooth noise from -1 to 1, with bumps about one unit wide. Its lattice is askew to the cells. */
export function noise(x: number, y: number): number {
  const u = x * 0.87 + y * 0.49;
  const v = y * 0.87 - x * 0.49;
  const column = Math.floor(u);
  const row = Math.floor(v);
  const across = (u - column) * (u - column) * (3 - 2 * (u - column));
  const down = (v - row) * (v - row) * (3 - 2 * (v - row));
  const upper = grain(column, row) * (1 - across) + grain(column + 1, row) * across;
  const lower = grain(column, row + 1) * (1 - across) + grain(column + 1, row + 1) * across;
  return upper + (lower - upper) * down;
}

/** Noise with finer noise upon it. */
export function clouds(x: number, y: number): number {
  return noise(x, y) * 0.62 + noise(y * 2.1 + 40, x * 2.1) * 0.27 + noise(x * 4.7, y * 4.7 + 80) * 0.16;
}
