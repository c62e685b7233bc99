import { CODES, DIGITS, textOf } from "./digits.ts";
import { ACROSS, DOWN, HEADINGS, LONGEST_TURN, STRIDES_READ, Stride } from "./strides.ts";

/** The bits of a crowd's steps are cut into words, and each word is two digits. */
enum Word {
  Bits = 13,
  Base = 92,
  /** Two digits can say a little more than a word. The rest stand for runs of 1, 2, 3 … words of 0. */
  FirstRun = 1 << Bits,
  LongestRun = Base * Base - FirstRun,
}

export interface Walkers {
  readonly count: number;
  readonly x: Uint16Array;
  readonly y: Uint16Array;
  /** The way that each last stepped, or 0. */
  readonly heading: Uint8Array;
}

let codes = new Uint8Array(0);

/** It writes over the strides, and needs room for one more. */
export function writeSteps(strides: Uint16Array, count: number): string | undefined {
  const words = packWords(strides, count);
  if (codes.length < 2 * words) codes = new Uint8Array(3 * words);
  return textOf(codes, spellWords(strides, words, codes));
}

/** Turns strides into words where they lie, and counts the words. */
function packWords(strides: Uint16Array, count: number): number {
  let words = 0;
  let bits = 0;
  for (let place = 0, held = 0; place < count; place++) {
    const stride = strides[place];
    bits |= (stride >> Stride.BitsShift) << held;
    held += (stride >> Stride.LengthShift) & Stride.Length;
    strides[words] = bits & (Word.FirstRun - 1);
    // -1 or 0. No branch could predict when a word fills.
    const full = (Word.Bits - 1 - held) >> 31;
    words -= full;
    bits >>= full & Word.Bits;
    held -= full & Word.Bits;
  }
  strides[words] = bits;
  return words + 1;
}

/** Says how many characters it wrote. Words of 0 at the end are left out. */
function spellWords(words: Uint16Array, count: number, into: Uint8Array): number {
  let length = 0;
  for (let next = 0, zeros = 0; next < count; next++) {
    if (words[next] === 0) {
      zeros++;
      continue;
    }
    for (; zeros > 0; zeros = Math.max(0, zeros - Word.LongestRun))
      length = spell(Word.FirstRun + Math.min(zeros, Word.LongestRun) - 1, into, length);
    length = spell(words[next], into, length);
  }
  return length;
}

function spell(word: number, into: Uint8Array, at: number): number {
  const high = (word / Word.Base) | 0;
  into[at] = CODES[word - high * Word.Base];
  into[at + 1] = CODES[high];
  return at + 2;
}

export function applySteps(text: string, { count, x, y, heading }: Walkers): void {
  for (let place = 0, read = 0, zeros = 0, bits = 0, held = 0; place < count; place++) {
    if (held < LONGEST_TURN) {
      if (zeros > 0) zeros--;
      else if (read < text.length) {
        const word = DIGITS[text.charCodeAt(read++)] + DIGITS[text.charCodeAt(read++)] * Word.Base;
        if (word < Word.FirstRun) bits |= word << held;
        else zeros = word - Word.FirstRun;
      }
      held += Word.Bits;
    }
    const stride = STRIDES_READ[bits & (STRIDES_READ.length - 1)];
    const way = (heading[place] + stride) & Stride.Heading;
    // The bits of every step begin with a 1.
    const stepped = bits & 1;
    heading[place] = way;
    x[place] += ACROSS[way] * stepped;
    y[place] += DOWN[way] * stepped;
    const length = (stride >> Stride.LengthShift) & Stride.Length;
    bits >>= length;
    held -= length;
  }
}

/** Two to a digit, for a client that joins when the crowd has already walked. Those of 0 at the end are left out. */
export function writeHeadings(headings: Uint8Array): string | undefined {
  const pairs = new Uint8Array(Math.ceil((headings.findLastIndex((heading) => heading !== 0) + 1) / 2));
  for (let pair = 0; pair < pairs.length; pair++)
    pairs[pair] = CODES[headings[2 * pair] * HEADINGS + (headings[2 * pair + 1] ?? 0)];
  return textOf(pairs, pairs.length);
}

export function readHeadings(text: string, { count, heading }: Walkers): void {
  for (let place = 0; place < Math.min(count, 2 * text.length); place++) {
    const digit = DIGITS[text.charCodeAt(place >> 1)];
    heading[place] = (place % 2 === 0 ? Math.floor(digit / HEADINGS) : digit) % HEADINGS;
  }
}
