// Most members keep still or go straight on, so a step is told as a turn from the last one, in about two bits.

/** By heading, clockwise from the right. */
export const ACROSS = Int8Array.of(1, 1, 0, -1, -1, -1, 0, 1);
export const DOWN = Int8Array.of(0, 1, 1, 1, 0, -1, -1, -1);
export const HEADINGS = 8;

/** The bits for a step, by the eighths of a circle that it turns clockwise. Keeping still is a lone 0. */
export const TURNS = ["10", "110", "111100", "1111110", "111101", "1111111", "111110", "1110"];
export const LONGEST_TURN = 7;

/** A stride is one member's step, packed: her new heading, a count of bits, and those bits, the first lowest. */
export enum Stride {
  Heading = 7,
  LengthShift = 3,
  /** It has three bits, as a heading has. */
  Length = Heading,
  BitsShift = 6,
}

/** One of nine, in reading order from up-left to down-right. */
export function stepCode(dx: number, dy: number): number {
  return (dy + 1) * 3 + dx + 1;
}

export const STILL = 4;

/** By step code × 8 + the heading before it. */
export const STRIDES = new Uint16Array(9 * HEADINGS);
/** By the next bits in a frame: the stride that they begin with, with its turn in place of a heading. */
export const STRIDES_READ = new Uint16Array(1 << LONGEST_TURN).fill(strideOf(0, "0"));

for (let from = 0; from < HEADINGS; from++) STRIDES[STILL * HEADINGS + from] = strideOf(from, "0");
TURNS.forEach((bits, turn) => {
  for (let from = 0; from < HEADINGS; from++) {
    const to = (from + turn) % HEADINGS;
    STRIDES[stepCode(ACROSS[to], DOWN[to]) * HEADINGS + from] = strideOf(to, bits);
  }
  const stride = strideOf(turn, bits);
  for (let next = stride >> Stride.BitsShift; next < STRIDES_READ.length; next += 1 << bits.length)
    STRIDES_READ[next] = stride;
});

function strideOf(heading: number, bits: string): number {
  const firstLowest = Number.parseInt([...bits].reverse().join(""), 2);
  return heading | (bits.length << Stride.LengthShift) | (firstLowest << Stride.BitsShift);
}
