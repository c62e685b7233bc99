import fc from "fast-check";
import { expect, test } from "vitest";
import { solveAll, solveCode } from "../../src/index.ts";
import { score } from "../../src/scentbreaker/scoring.ts";
import { allCodes } from "../../src/scentbreaker/solver.ts";
import { suspects } from "../../src/scentbreaker/suspects.ts";

const STANDARD = { length: 4, scents: 6 };

/** As a person does it at a board: takes the exact pairs out, and then crosses off one peg for each that is left. */
function scoreByHand(code, guess) {
  const left = code.filter((scent, place) => scent !== guess[place]);
  const exact = code.length - left.length;
  for (const scent of guess.filter((each, place) => each !== code[place])) {
    if (left.includes(scent)) left.splice(left.indexOf(scent), 1);
  }
  return { exact, misplaced: code.length - exact - left.length };
}

test("scoring agrees with crossing pegs off, for every pair of standard codes", () => {
  const codes = allCodes(STANDARD);
  expect(new Set(codes.map(String)).size).toBe(1296);
  const disagreements = codes.flatMap((code) =>
    codes.filter((guess) => {
      const [ours, theirs] = [score(code, guess), scoreByHand(code, guess)];
      return ours.exact !== theirs.exact || ours.misplaced !== theirs.misplaced;
    }),
  );
  expect(disagreements).toEqual([]);
  expect(score([0, 0, 1, 2], [1, 0, 0, 0])).toEqual({ exact: 1, misplaced: 2 });
});

test("the solver takes 5,668 guesses over all 1,296 standard codes, and at most 6", () => {
  expect(solveAll(STANDARD)).toEqual({ codes: 1296, totalGuesses: 5668, worst: 6 });
});

const games = (longest, most) =>
  fc
    .record({ length: fc.integer({ min: 2, max: longest }), scents: fc.integer({ min: 2, max: most }) })
    .chain((shape) => {
      const code = fc.array(fc.nat(shape.scents - 1), { minLength: shape.length, maxLength: shape.length });
      return fc.record({ shape: fc.constant(shape), code, guesses: fc.array(code, { maxLength: 4 }) });
    });

test("the suspects are just the codes that would have given the same feedback", () => {
  const property = fc.property(games(5, 5), ({ shape, code, guesses }) => {
    const turns = guesses.map((guess) => ({ guess, ...scoreByHand(code, guess) }));
    const fits = (other) =>
      turns.every(
        ({ guess, ...feedback }) =>
          `${Object.values(scoreByHand(other, guess))}` === `${Object.values(feedback)}`,
      );
    expect(suspects(shape, turns, 9999).map(String).sort()).toEqual(allCodes(shape).filter(fits).map(String));
  });
  fc.assert(property, { seed: 9, numRuns: 100 });
});

test("the solver cracks a code of any size within the most attempts that a game can have", () => {
  const largest = { shape: { length: 8, scents: 10 }, code: [9, 9, 8, 7, 9, 6, 5, 8], guesses: [] };
  const property = fc.property(games(8, 10), ({ shape, code }) => {
    expect(solveCode(shape, code).length).toBeLessThanOrEqual(30);
  });
  fc.assert(property, { seed: 9, numRuns: 40, examples: [[largest]] });
});
