import type { Code } from "@formicary/protocol/scentbreaker";
import { MARK_BASE, markOf, type Shape, type Turn } from "./scoring.ts";
import { suspects } from "./suspects.ts";

/** More than can be left after the opening of a standard game. */
const MOST_SUSPECTS = 300;
/** Where there are no more codes than this, one that cannot be the answer is weighed as a guess too. */
const MOST_CODES_WEIGHED = 1296;

/** In order, as numbers are. */
export function allCodes({ length, scents }: Shape): Code[] {
  let codes: number[][] = [[]];
  for (let place = 0; place < length; place++)
    codes = codes.flatMap((code) => Array.from({ length: scents }, (_, scent) => [...code, scent]));
  return codes;
}

/** The guess that splits the suspects into the most groups by their feedback, and of equals one that could win. */
export function nextGuess(shape: Shape, turns: readonly Turn[]): Code {
  const { length, scents } = shape;
  // One pair and the rest different, which is what the rule would choose in a standard game.
  if (turns.length === 0) return Array.from({ length }, (_, place) => Math.max(0, place - 1) % scents);
  const possible = suspects(shape, turns, MOST_SUSPECTS);
  if (possible.length === 1) return possible[0];

  const lastSeenBy = new Int16Array(MARK_BASE * MARK_BASE).fill(-1);
  let best = { guess: possible[0], merit: 0 };
  (scents ** length <= MOST_CODES_WEIGHED ? allCodes(shape) : possible).forEach((guess, place) => {
    let groups = 0;
    for (const suspect of possible) {
      const mark = markOf(suspect, guess);
      if (lastSeenBy[mark] !== place) groups++;
      lastSeenBy[mark] = place;
    }
    const merit = 2 * groups + Number(lastSeenBy[length * MARK_BASE] === place);
    if (merit > best.merit) best = { guess, merit };
  });
  return best.guess;
}
