import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { derivedMapFiles, MAPS } from "../../../scripts/derived-maps.ts";
import { checkAnyMap, drawMap, readAnyMap, readMap, writeMap } from "../src/index.ts";

const level = {
  rows: ["........", "...1....", "........", "........"],
  entries: [0, 1, 2].map((y) => ({ x: 0, y })),
  hero: { x: 0, y: 0 },
  buildings: [{ kind: "guard", x: 6, y: 1 }],
};
const raidWith = (change, rest = {}) => ({ game: "raid", levels: [{ ...level, ...change }], ...rest });

test("a raid's defaults are filled in, and it is written back as it was read", () => {
  const { map, warnings } = checkAnyMap(raidWith({}, { rules: { raider: { count: 4 } } }), "fort");
  expect(warnings).toEqual([]);
  expect(map).toMatchObject({
    name: "fort",
    levels: [{ seconds: 300, buildings: [{ level: 1 }] }],
    rules: { raider: { count: 4, health: 100 }, spitter: { count: 7 } },
  });
  expect(readAnyMap(writeMap(map)).map).toEqual(map);
  expect(drawMap(map, 64)).toMatchObject({ width: 64, height: 32 });
});

test.each([
  [{ rows: ["........", "...9....", "........"] }, "rows[1]", /"9" at x = 3 .* for a wall of that level/],
  [{ rows: ["........", ".......", "........"] }, "rows[1]", /has 7 cells/],
  [{ rows: Array(60).fill("1".repeat(60)) }, "rows", /3600 walls, past the limit of 1500/],
  [{ buildings: [{ kind: "guard", x: 7, y: 1 }] }, "buildings[0]", /\(8, 0\) is outside the field/],
  [{ buildings: [{ kind: "guard", x: 4, y: 1 }] }, "buildings[0]", /same cell as a wall/],
  [{ buildings: [{ kind: "gard", x: 6, y: 1 }] }, "buildings[0].kind", /"guard"/],
  [{ buildings: [{ kind: "guard", x: 6, y: 1, level: 6 }] }, "buildings[0].level", /5/],
  [{ buildings: [] }, "buildings", /at least 1/],
  [{ hero: { x: 6, y: 2 } }, "hero", /same cell as part of the guard post around \(6, 1\)/],
  [{ entries: level.entries.slice(1) }, "entries", /at least 3/],
  [{ rows: ["........", "#.......", "........"] }, "entries[1]", /on a cell of rock/],
  [
    { rows: ["........", "~~......", ".#......"], entries: [level.hero, level.hero, { x: 0, y: 2 }] },
    "entries[2]",
    /cuts entry point 3 off/,
  ],
])("a level with a fault gets one error that names it (%#)", (change, path, message) => {
  expect(checkAnyMap(raidWith(change)).errors).toMatchObject([
    { path: `levels[0].${path}`, message: expect.stringMatching(message) },
  ]);
});

test("a game that is unknown, unnamed or unwanted gets one error, with its line", () => {
  const text = (game) => `{\n"game": ${JSON.stringify(game)},\n"levels": ${JSON.stringify([level])} }`;
  expect(readAnyMap(text(" Raid")).ok).toBe(true);
  expect(readAnyMap(text("riad")).errors).toMatchObject([
    { line: 2, message: expect.stringContaining('"raid"') },
  ]);
  expect(readMap(text("raid")).errors).toMatchObject([
    { line: 2, message: expect.stringContaining('for the game "raid"') },
  ]);
  expect(checkAnyMap({ levels: [level] }).errors).toMatchObject([
    { message: expect.stringContaining('Add "game": "raid"') },
  ]);
});

test.each(derivedMapFiles())("%s is as `npm run schema` writes it", (name, text) => {
  expect(readFileSync(new URL(name, MAPS), "utf8")).toBe(text);
});
