import { DigitReader, DigitWriter } from "./digits.ts";

export const STILL = 4;
const STILL_PAIR = STILL * 9 + STILL;
/** Digits from here on stand for 2, 4, 8 … 2,048 pairs that keep still. */
const FIRST_RUN = 81;
const LONGEST_RUN = 10;

/** One of nine, in reading order from up-left to down-right. */
export function stepCode(dx: number, dy: number): number {
  return (dy + 1) * 3 + dx + 1;
}

/** Packs two steps into each character. Those after the last mover are left out. */
export function writeSteps(steps: Uint8Array, count: number): string | undefined {
  const writer = new DigitWriter();
  let stillPairs = 0;
  for (let place = 0; place < count; place += 2) {
    const pair = steps[place] * 9 + (place + 1 < count ? steps[place + 1] : STILL);
    if (pair === STILL_PAIR) {
      stillPairs++;
      continue;
    }
    while (stillPairs > 1) {
      const run = Math.min(LONGEST_RUN, 30 - Math.clz32(stillPairs));
      writer.digit(FIRST_RUN + run);
      stillPairs -= 2 << run;
    }
    if (stillPairs === 1) writer.digit(STILL_PAIR);
    stillPairs = 0;
    writer.digit(pair);
  }
  return writer.text();
}

export function applySteps(text: string | undefined, x: Uint16Array, y: Uint16Array): void {
  const step = (place: number, code: number): void => {
    if (code === STILL) return;
    x[place] += (code % 3) - 1;
    y[place] += Math.floor(code / 3) - 1;
  };
  const reader = new DigitReader(text);
  for (let place = 0; !reader.done; ) {
    const digit = reader.digit();
    if (digit >= FIRST_RUN) {
      place += 4 << (digit - FIRST_RUN);
    } else {
      step(place++, Math.floor(digit / 9));
      step(place++, digit % 9);
    }
  }
}
