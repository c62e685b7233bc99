import { type Code, SETTINGS, type Settings } from "@formicary/protocol/scentbreaker";

/** The settings that say which codes there are. */
export type Shape = Pick<Settings, "length" | "scents">;

interface Feedback {
  exact: number;
  misplaced: number;
}

export interface Turn extends Feedback {
  guess: Code;
}

/** More than the most pegs, so that two counts pack into one number. */
export const MARK_BASE = SETTINGS.length.most + 1;

const unmatched = new Int8Array(SETTINGS.scents.most);

/** Feedback as one number, since the solver needs hundreds of thousands for a move. */
export function markOf(code: Code, guess: Code): number {
  let exact = 0;
  let misplaced = 0;
  for (let place = 0; place < code.length; place++) {
    if (code[place] === guess[place]) exact++;
    else {
      // Above 0, the code has had a scent to spare so far, and below 0 the guess has.
      if (unmatched[code[place]]++ < 0) misplaced++;
      if (unmatched[guess[place]]-- > 0) misplaced++;
    }
  }
  for (let place = 0; place < code.length; place++) unmatched[code[place]] = unmatched[guess[place]] = 0;
  return exact * MARK_BASE + misplaced;
}

export function score(code: Code, guess: Code): Feedback {
  const mark = markOf(code, guess);
  return { exact: Math.floor(mark / MARK_BASE), misplaced: mark % MARK_BASE };
}
