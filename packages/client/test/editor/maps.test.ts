import { checkMap, readMap } from "@formicary/mapkit";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { arbitraryMap } from "../../../mapkit/test/arbitrary-map.ts";
import { shippedNames, shippedText } from "../../../mapkit/test/shipped-maps.ts";
import { readFiles } from "../../src/editor/files/reading.ts";
import { textOf } from "../../src/editor/files/text.ts";
import { numberIn, RANGES } from "../../src/editor/forms/ranges.ts";
import { blankMap } from "../../src/editor/map/blank.ts";
import { Draft, freshVersion } from "../../src/editor/state/draft.ts";

const read = (text, name = "hill.json") => readFiles([{ name, bytes: new TextEncoder().encode(text) }]);

function expectNothingLost(text) {
  const download = textOf(read(text).map);
  expect(readMap(download).map).toEqual(readMap(text, "hill").map);
  expect(textOf(read(download).map)).toBe(download);
}

describe("opening and downloading", () => {
  it.each(shippedNames("colony"))("loses nothing of %s", (name) => {
    expectNothingLost(shippedText(name));
  });

  it("loses nothing of any sound map", () => {
    const sound = arbitraryMap.filter((map) => checkMap(map).ok);
    fc.assert(
      fc.property(sound, (map) => expectNothingLost(JSON.stringify(map))),
      { seed: 1, numRuns: 60 },
    );
  });

  it("gives the same bytes whatever order the keys were set in", () => {
    const map = blankMap();
    expect(textOf(Object.fromEntries(Object.entries(map).reverse()))).toBe(textOf(map));
  });

  it("opens a map with errors, and keeps what is wrong", () => {
    const { map, problems } = read(
      '{ "surface": { "rows": ["#.", ".."] }, "colonies": [{ "x": 0, "y": 0 }, { "x": 9, "y": 1 }] }',
    );
    expect(problems).toEqual([]);
    expect(readMap(textOf(map)).errors.map(({ cell }) => cell)).toEqual([
      { x: 0, y: 0 },
      { x: 9, y: 1 },
    ]);
  });

  it.each([
    ["ragged rows", { rows: ["#", "~,~", ",~"] }, ["#..", "~,~", ",~."], /filled out with ground/],
    ["unknown symbols", { rows: ["#?", "🐜~"] }, ["#.", ".~"], /have become ground/],
    ["a size that is not the rows'", { width: 9, rows: ["#.", ".~"] }, ["#.", ".~"], /make it 2 × 2/],
  ])("mends %s, and says so", (_, surface, rows, change) => {
    const { map, problems } = read(JSON.stringify({ surface, colonies: [{ x: 1, y: 0 }] }));
    expect(map.surface).toMatchObject({ width: rows[0].length, height: rows.length, rows });
    expect(problems).toEqual([{ path: "surface.rows", line: 0, message: expect.stringMatching(change) }]);
    expect(readMap(textOf(map)).errors).toEqual([]);
  });

  it("mends a nest with soil", () => {
    const { map, problems } = read(
      '{ "colonies": [{ "x": 0, "y": 0, "nest": { "rows": ["EQ", "=~", "#"] } }] }',
    );
    expect(map.colonies[0].nest.rows).toEqual(["EQ", "=%", "#%"]);
    expect(problems.map(({ path }) => path)).toEqual(["colonies[0].nest.rows", "colonies[0].nest.rows"]);
  });

  it("refuses a misspelt key, which it could not write again", () => {
    const { map, problems } = read('{ "colonies": [{ "x": 0, "y": 0, "brod": 4 }] }');
    expect(map).toBeUndefined();
    expect(problems[0].message).toMatch(/Did you mean "brood"/);
  });

  it("says that comments are left behind, and is not fooled by a link", () => {
    const text = '{ "description": "\\"http://a/*", "colonies": [{ "x": 1, "y": 1 }] }';
    expect(read(text).problems).toEqual([]);
    expect(read(`// mine\n${text}`).problems[0].message).toMatch(/comments/);
  });
});

describe("a Tiled map", () => {
  const file = (name, value) => ({ name, bytes: new TextEncoder().encode(JSON.stringify(value)) });
  const tileset = file("land.tsj", {
    type: "tileset",
    tilewidth: 8,
    tileheight: 8,
    tilecount: 1,
    tiles: [{ id: 0, type: "water" }],
  });
  const layers = [{ type: "tilelayer", name: "Land", width: 3, height: 2, data: [0, 0, 1, 0, 0, 1] }];
  const tilesets = [{ firstgid: 1, source: "../sets/land.tsj" }];
  const level = file("level.tmj", {
    orientation: "orthogonal",
    width: 3,
    height: 2,
    tilewidth: 8,
    tileheight: 8,
    layers,
    tilesets,
  });

  it("finds its tileset among the chosen files, and is given the colony that it lacks", () => {
    const { map, problems } = readFiles([tileset, level]);
    expect(map).toMatchObject({
      name: "level",
      surface: { rows: ["..~", "..~"] },
      colonies: [{ x: 1, y: 1 }],
    });
    expect(problems[0].message).toBe("It has no colony, so one was placed at (1, 1).");
  });

  it("is opened one at a time", () => {
    expect(readFiles([level, level])).toEqual({
      problems: [expect.objectContaining({ message: expect.stringMatching(/one map/) })],
    });
  });
});

it("reads numbers as people type them", () => {
  const amounts = [
    "1200",
    " 1,200 ",
    "1 200",
    "1200.0",
    "１２００",
    "1,2",
    "12.5",
    "0",
    "-3",
    "1e3",
    "",
    "10000001",
  ];
  expect(amounts.map((text) => numberIn(text, RANGES.amount))).toEqual([
    ...Array(5).fill(1200),
    ...Array(7).fill(undefined),
  ]);
  expect(["0,125", ".5", "8", "8.1"].map((text) => numberIn(text, RANGES.rate))).toEqual([
    0.125,
    0.5,
    8,
    undefined,
  ]);
});

describe("a draft", () => {
  const first = freshVersion(blankMap());
  const seeded = (seed) => ({ ...first, map: { ...first.map, seed }, deed: "", space: "surface" });

  it("forgets what was undone once another step is taken", () => {
    const draft = new Draft(first);
    draft.take(seeded(2));
    draft.take(seeded(3));
    draft.undo();
    expect(draft.redoable.value.map.seed).toBe(3);
    draft.take(seeded(4));
    expect(draft.redo()).toBeUndefined();
    draft.undo();
    expect(draft.map.value.seed).toBe(2);
  });

  it("goes back 200 steps", () => {
    const draft = new Draft(first);
    for (let seed = 1; seed <= 250; seed++) draft.take(seeded(seed));
    while (draft.undo());
    expect(draft.map.value.seed).toBe(50);
  });
});
