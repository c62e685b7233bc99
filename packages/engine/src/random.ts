/** The 128 bits of a xoshiro128** generator. An array, so that it is saved like any other column. */
export type Random = Uint32Array;

/** Stirs two numbers into 32 bits, each depending on every bit of both. */
export function scramble(first: number, second: number): number {
  let bits = Math.imul(first ^ (first >>> 15), 0x2c1b3c6d) + Math.imul(second + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** Different streams of one seed have nothing to do with each other. */
export function seededRandom(seed: number, stream = 0): Random {
  const start = scramble(seed, stream);
  return Uint32Array.from([0, 1, 2, 3], (word) => scramble(start, word));
}

/** As `seededRandom`, from 128 bits written as 32 hex digits. Each word of it depends on all of them. */
export function secretRandom(secret: string, stream = 0): Random {
  if (!/^[0-9a-f]{32}$/i.test(secret)) throw new RangeError("A secret is 32 hex digits.");
  const words = [0, 8, 16, 24].map((digit) => Number.parseInt(secret.slice(digit, digit + 8), 16));
  return seededRandom(0, stream).map((start) => words.reduce(scramble, start));
}

function rotate(bits: number, places: number): number {
  return (bits << places) | (bits >>> (32 - places));
}

/** A whole number from 0 up to, but not including, `bound`. Even enough for bounds far below 2³⁰. */
export function below(random: Random, bound: number): number {
  const second = random[1] | 0;
  const third = random[2] ^ random[0];
  const fourth = random[3] ^ second;
  random[0] ^= fourth;
  random[1] = second ^ third;
  random[2] = third ^ (second << 9);
  random[3] = rotate(fourth, 11);
  return (Math.imul(rotate(Math.imul(second, 5), 7), 9) >>> 2) % bound;
}

/** Both ends included. */
export function between(random: Random, least: number, most: number): number {
  return least + below(random, most - least + 1);
}

export function chance(random: Random, percent: number): boolean {
  return below(random, 100) < percent;
}

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[below(random, items.length)];
}
