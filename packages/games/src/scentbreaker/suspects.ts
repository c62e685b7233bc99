import type { Code } from "@formicary/protocol/scentbreaker";
import type { Shape, Turn } from "./scoring.ts";

/** Placings tried in one search. It bounds the time that a move holds a thread, whatever the settings. */
const MOST_STEPS = 150_000;

/**
 * Up to `most` codes that would have given all this feedback. It finds which scents could be in the code before it
 * orders them, and so never goes through the hundred million codes of the largest game. If its steps run out first, it
 * gives one that has at least the right scents.
 */
export function suspects({ length, scents }: Shape, turns: readonly Turn[], most: number): Code[] {
  const found: Code[] = [];
  const [blend, code] = [new Array<number>(scents).fill(0), new Array<number>(length).fill(0)];
  const guessed = turns.map(({ guess }) =>
    blend.map((_, scent) => guess.filter((each) => each === scent).length),
  );
  // For each turn: what the part of a code so far has yet to account for.
  const shared = turns.map(({ exact, misplaced }) => exact + misplaced);
  const exact = turns.map((turn) => turn.exact);
  let [steps, deepest] = [0, -1];
  let nearMiss: Code = code;

  function mix(scent: number, left: number): void {
    if (scent === scents) {
      if (left === 0) order(0);
      return;
    }
    for (let count = scent === scents - 1 ? left : 0; count <= left && !isDone(); count++) {
      blend[scent] = count;
      let fits = true;
      for (let turn = 0; turn < turns.length; turn++) {
        shared[turn] -= Math.min(count, guessed[turn][scent]);
        fits &&= shared[turn] >= 0 && shared[turn] <= left - count;
      }
      if (fits) mix(scent + 1, left - count);
      for (let turn = 0; turn < turns.length; turn++) shared[turn] += Math.min(count, guessed[turn][scent]);
    }
  }

  function order(place: number): void {
    if (place > deepest) {
      deepest = place;
      nearMiss = [...code.slice(0, place), ...blend.flatMap((count, scent) => Array(count).fill(scent))];
    }
    if (place === length) found.push([...code]);
    for (let scent = 0; scent < scents && !isDone(); scent++) {
      if (blend[scent] === 0) continue;
      steps++;
      blend[scent]--;
      code[place] = scent;
      let fits = true;
      for (let turn = 0; turn < turns.length; turn++) {
        if (turns[turn].guess[place] === scent) exact[turn]--;
        fits &&= exact[turn] >= 0 && exact[turn] < length - place;
      }
      if (fits) order(place + 1);
      for (let turn = 0; turn < turns.length; turn++) if (turns[turn].guess[place] === scent) exact[turn]++;
      blend[scent]++;
    }
  }

  const isDone = (): boolean => found.length >= most || steps >= MOST_STEPS;
  mix(0, length);
  return found.length > 0 ? found : [nearMiss];
}
