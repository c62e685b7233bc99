import fc from "fast-check";
import { expect, test } from "vitest";
import { Weight } from "../../src/hall/weight.ts";
import { placeFor, shouldMove } from "../../src/threads/placement.ts";
import { shipped } from "../saves/savers.ts";

const BUDGET = { workers: 4, sharedThreads: 2 };
const [LIGHT, HUGE] = [0.01, 0.6];

test("light matches spread over the shared threads, and then join the quietest", () => {
  expect(placeFor(LIGHT, [[LIGHT]], BUDGET)).toBe(1);
  expect(placeFor(LIGHT, [[0.2], [LIGHT, LIGHT, LIGHT]], BUDGET)).toBe(1);
  expect(placeFor(LIGHT, [[LIGHT], [LIGHT], []], BUDGET)).toBe(2);
});

test("a heavy match gets a thread of its own, and past the budget keeps away from the light ones", () => {
  expect(placeFor(HUGE, [[LIGHT], [LIGHT]], BUDGET)).toBe(2);
  expect(placeFor(HUGE, [[LIGHT], [1], [HUGE], [LIGHT]], BUDGET)).toBe(2);
  expect(placeFor(LIGHT, [[0.3], [0.2, 0.2, 0.2], [0.3], [0.3]], BUDGET)).toBe(1);
});

test("the match that has grown heavy moves, and not its neighbours", () => {
  expect(shouldMove(HUGE, [LIGHT], [[LIGHT]], BUDGET)).toBe(true);
  expect(shouldMove(LIGHT, [HUGE], [[LIGHT]], BUDGET)).toBe(false);
  expect(shouldMove(HUGE, [0], [[LIGHT]], BUDGET)).toBe(false);
  expect(shouldMove(HUGE, [LIGHT], [], { ...BUDGET, workers: 1 })).toBe(false);
});

test("a crowded thread sheds matches to one that has far less to do", () => {
  const crowd = [0.2, 0.2, 0.2, 0.2];
  expect(shouldMove(0.2, crowd, [[LIGHT]], BUDGET)).toBe(true);
  expect(shouldMove(0.2, crowd, [crowd.slice(1)], BUDGET)).toBe(false);
});

test("while loads stay as they are, the moving comes to an end within the budget", () => {
  const loads = fc.array(fc.constantFrom(0, LIGHT, 0.1, 0.2, 0.3, HUGE, 1, 3), {
    minLength: 1,
    maxLength: 8,
  });
  const settles = fc.property(fc.array(loads, { minLength: 1, maxLength: BUDGET.workers }), (start) => {
    const threads = structuredClone(start);
    const misplaced = () =>
      threads.flatMap((own) => {
        const others = threads.filter((other) => other !== own);
        const place = own.findIndex((load, at) => shouldMove(load, own.toSpliced(at, 1), others, BUDGET));
        return place < 0 ? [] : { own, place };
      })[0];
    for (let moves = 0; moves < 100 && misplaced(); moves++) {
      const { own, place } = misplaced();
      const [load] = own.splice(place, 1);
      const to = placeFor(load, threads, BUDGET);
      threads[to] = [...(threads[to] ?? []), load];
    }
    expect(misplaced()).toBeUndefined();
    expect(threads.length).toBeLessThanOrEqual(BUDGET.workers);
  });
  fc.assert(settles, { seed: 7, numRuns: 1000 });
});

test("a match is weighed by its map until a load has lasted, and stays put for a while after a move", () => {
  expect(placeFor(new Weight({ map: shipped("supercolony"), speed: 1 }).load, [[0], [0]], BUDGET)).toBe(2);
  const weight = new Weight({ map: shipped("meadow"), speed: 1 });
  const measure = (...loads: number[]) => {
    for (const load of loads) weight.measure({ load, population: 5000 });
  };
  measure(0.9, 0.02, 0.9, 0.9, 0.9);
  expect(weight).toMatchObject({ load: 0.02, size: 5000, mayMove: true });
  weight.noteMove();
  measure(0.9, 0.9);
  expect(weight).toMatchObject({ load: 0.9, mayMove: false });
});
