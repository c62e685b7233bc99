// These count work. `npm run bench:reading` measures time and memory.
import { afterEach, expect, test, vi } from "vitest";
import { readMap } from "../src/index.ts";
import { Cursor } from "../src/text/cursor.ts";

afterEach(() => vi.restoreAllMocks());

const list = <Item>(length: number, item: (place: number) => Item) =>
  Array.from({ length }, (_, place) => item(place));
const piles = (count: number) => list(count, (place) => ({ x: place % 128, y: 1 + (place >> 7), amount: 1 }));
const colonies = (count: number, fields = {}) => list(count, (x) => ({ x, y: 0, ...fields }));

/** How many times over the numbers of a map are stepped through. */
function passesOver(map: object) {
  const text = JSON.stringify(map);
  const { skipWord } = Cursor.prototype;
  let steps = 0;
  Cursor.prototype.skipWord = function () {
    steps++;
    skipWord.call(this);
  };
  try {
    const { errors } = readMap(text);
    return { errors, passes: steps / [...text.matchAll(/:\d+/g)].length };
  } finally {
    Cursor.prototype.skipWord = skipWord;
  }
}

test.each([
  [1024, { surface: { food: piles(12_000), width: 1025 }, colonies: colonies(1) }],
  [1024, { surface: { food: list(40_000, () => ({ x: 0 })), width: 1025 }, colonies: colonies(1) }],
  [256, { surface: { food: piles(12_000) }, colonies: colonies(1, { nest: { width: 257 } }) }],
  [16, { surface: { food: piles(12_000) }, colonies: colonies(17) }],
  [64, { colonies: colonies(30_000) }],
  [250_000, { surface: { food: piles(12_000) }, colonies: colonies(2, { ants: { miner: 125_001 } }) }],
  [256, Object.fromEntries(list(40_000, (place) => [`key${place}`, 0]))],
])("%#: a long file past the limit of %i is refused after one pass", (limit, map) => {
  const { errors, passes } = passesOver(map);
  expect(errors).toMatchObject([{ message: expect.stringContaining(`limit of ${limit}`) }]);
  expect(passes).toBeLessThan(1.1);
});

test.each([1000, 4000, 16_000])(
  "%i piles and a hundred errors after them take a fixed number of passes",
  (count) => {
    const { errors, passes } = passesOver({
      surface: { food: [...piles(count), ...piles(100)] },
      colonies: colonies(1),
    });
    expect(errors).toHaveLength(100);
    expect(passes).toBeLessThan(4.1);
  },
);

test("a long file within the limits still has all its problems told", () => {
  const { errors } = passesOver({
    seed: -1,
    surface: { food: [...piles(12_000), {}] },
    colonies: [{ x: 200, y: 0 }],
  });
  expect(errors).toHaveLength(5);
});

test("a text too long for its field is not normalised, which takes quadratic time", () => {
  const normalize = vi.spyOn(String.prototype, "normalize");
  const { errors } = readMap(JSON.stringify({ name: "\u0301\u0323".repeat(5000), colonies: colonies(1) }));
  expect(errors).toMatchObject([{ path: "name" }]);
  expect(Math.max(...normalize.mock.contexts.map((text) => String(text).length))).toBeLessThan(100);
});
