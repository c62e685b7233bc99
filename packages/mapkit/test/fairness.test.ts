import { expect, test } from "vitest";
import { checkMap, readMap } from "../src/index.ts";

const pile = (x: number, y: number, amount = 400) => ({ x, y, amount });
const [RED, BLUE] = [
  { player: "red", x: 10, y: 10 },
  { player: "blue", x: 117, y: 10 },
];
const LEVEL = [pile(16, 10), pile(111, 10)];

function warningsOf(fields: object) {
  const { errors, warnings } = checkMap({
    mode: "versus",
    surface: { food: LEVEL },
    colonies: [RED, BLUE],
    ...fields,
  });
  expect(errors).toEqual([]);
  return warnings.map(({ path, message }) => `${path}: ${message}`);
}

test("level starts, and nearly level ones, draw no warning", () => {
  expect(warningsOf({})).toEqual([]);
  expect(warningsOf({ surface: { food: [pile(16, 10), pile(108, 10, 450)] } })).toEqual([]);
  expect(warningsOf({ colonies: [RED, { ...BLUE, ants: { explorer: 12 }, food: 90 }] })).toEqual([]);
});

test.each([
  [
    { surface: { food: [pile(16, 10), pile(111, 10, 1200)] } },
    0,
    '"red" has 350 food nearby, but "blue" has 1050',
  ],
  [
    { colonies: [{ ...RED, ants: { miner: 30 } }, BLUE] },
    1,
    '"blue" has a headcount of 10, but "red" has a headcount of 30',
  ],
  [{ colonies: [RED, { ...BLUE, food: 300 }] }, 0, '"red" has 60 food in store, but "blue" has 300'],
  // Neither is within foraging range of it.
  [
    { surface: { food: [pile(117, 70)] } },
    0,
    '"red" walks 132 cells to its nearest pile, but "blue" walks 60 cells',
  ],
])("%#: the side that is worse off is named", (fields, colony, text) => {
  expect(warningsOf(fields)).toEqual([
    expect.stringContaining(`colonies[${colony}]: This is an unfair start: ${text}`),
  ]);
});

test("distance is walked, so a wall counts", () => {
  const rows = Array.from(
    { length: 20 },
    (_, y) => `${".".repeat(114)}${y < 19 ? "#" : "."}${".".repeat(13)}`,
  );
  expect(warningsOf({ surface: { rows, food: LEVEL } })).toEqual([
    expect.stringContaining('"blue" walks 22 cells to its nearest pile, but "red" walks 6 cells'),
  ]);
});

test("teams are compared as wholes, and those who are not rivals not at all", () => {
  const colonies = [{ ...RED, ants: { explorer: 20 }, food: 120 }, BLUE, { player: "gold", x: 117, y: 12 }];
  expect(warningsOf({ colonies })).toHaveLength(2);
  expect(warningsOf({ colonies, teams: [["blue", "gold"]] })).toEqual([]);
  expect(warningsOf({ colonies, teams: [["red", "gold"]] })[0]).toContain('the team of "red"');
  expect(warningsOf({ colonies, mode: "sandbox", teams: [["red", "blue", "gold"]] })).toEqual([]);
  expect(warningsOf({ colonies, mode: "survival" })).toEqual([]);
});

test("the warning points at the colony's line and cell", () => {
  const text = '{ "colonies": [\n{ "x": 10, "y": 10, "food": 400 },\n{ "x": 100, "y": 10 }] }';
  expect(readMap(text).warnings).toMatchObject([{ line: 3, cell: { x: 100, y: 10 } }]);
});
