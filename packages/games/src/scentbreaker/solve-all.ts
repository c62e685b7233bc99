import type { Code } from "@formicary/protocol/scentbreaker";
import { type Shape, score, type Turn } from "./scoring.ts";
import { allCodes, nextGuess } from "./solver.ts";

/** The solver's turns against one code, with no limit on attempts. */
export function solveCode(shape: Shape, code: Code, moves = new Map<string, Code>()): Turn[] {
  const turns: Turn[] = [];
  while (turns.at(-1)?.exact !== shape.length) {
    // Its move follows from the feedback alone, so games that open alike need to work it out only once.
    const position = turns.map(({ exact, misplaced }) => `${exact}${misplaced}`).join();
    const guess = moves.get(position) ?? nextGuess(shape, turns);
    moves.set(position, guess);
    turns.push({ guess, ...score(code, guess) });
  }
  return turns;
}

/** Plays every code. */
export function solveAll(shape: Shape): { codes: number; totalGuesses: number; worst: number } {
  const moves = new Map<string, Code>();
  const games = allCodes(shape).map((code) => solveCode(shape, code, moves).length);
  return {
    codes: games.length,
    totalGuesses: games.reduce((total, guesses) => total + guesses),
    worst: games.reduce((worst, guesses) => Math.max(worst, guesses)),
  };
}
