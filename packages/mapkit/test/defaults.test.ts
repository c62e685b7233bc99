import { MAP_DEFAULTS, rulesSchema, STARTER_NEST, STARTING_ANTS } from "@formicary/protocol/colony";
import { expect, test } from "vitest";
import { checkMap, readMap } from "../src/index.ts";

function filled(value: unknown) {
  const { errors, map } = checkMap(value);
  expect(errors).toEqual([]);
  if (!map) throw new Error("A map without errors was not given back");
  return map;
}

const rules = { antsPerCell: 2, foodPerCell: 10, broodPerCell: 4 };

test("a colony's position is all that a map needs", () => {
  expect(filled({ colonies: [{ x: 20, y: 20 }] })).toEqual({
    version: 1,
    game: "colony",
    mode: "sandbox",
    name: "Untitled",
    description: "",
    seed: 1,
    surface: { width: 128, height: 128, food: [{ x: 26, y: 20, amount: 400, kind: "seeds" }] },
    colonies: [
      {
        name: "Oak Hill",
        player: "red",
        x: 20,
        y: 20,
        ants: STARTING_ANTS,
        food: MAP_DEFAULTS.food,
        brood: MAP_DEFAULTS.brood,
        generation: 1,
        nest: { width: 96, height: 64, buried: [], stores: [] },
      },
    ],
    teams: [],
    creatures: [],
    objectives: [],
    timelines: { daylight: 1, movement: 1, action: 1, hunger: 1 },
    rules: rulesSchema.parse({}),
  });
});

test("a map without a name takes its file's, cut to the longest allowed", () => {
  const text = '{"colonies":[{"x":1,"y":1}]}';
  expect(readMap(text, "hill").map?.name).toBe("hill");
  expect(readMap(text, "h".repeat(99)).map?.name).toBe("h".repeat(60));
  expect(readMap(text.replace("{", '{"name":"Own",'), "hill").map?.name).toBe("Own");
});

test("a job that is left out starts at 0", () => {
  const { ants } = filled({ colonies: [{ x: 1, y: 1, ants: { miner: 3 } }] }).colonies[0];
  expect(ants).toEqual({ explorer: 0, miner: 3, warrior: 0, childcare: 0, foodmanager: 0 });
});

test("made-up names clash with none that are given, nor with each other", () => {
  const three = [{ x: 1 }, { x: 2, player: "Red", name: "Oak Hill" }, { x: 3 }].map((it) => ({
    ...it,
    y: 1,
  }));
  expect(filled({ colonies: three }).colonies.map(({ name, player }) => [name, player])).toEqual([
    ["Birch Hollow", "blue"],
    ["Oak Hill", "Red"],
    ["Clover Bank", "gold"],
  ]);
  const { colonies } = filled({
    colonies: Array.from({ length: 64 }, (_, x) => ({ x, y: 1, player: "red" })),
  });
  expect(new Set(colonies.map(({ name }) => name)).size).toBe(64);
});

test("starting piles lie alike for each colony, whatever the seed", () => {
  const colonies = [20, 60].map((at) => ({ x: at, y: at }));
  for (const seed of [1, 99]) {
    expect(filled({ seed, colonies }).surface.food).toMatchObject([
      { x: 26, y: 20 },
      { x: 66, y: 60 },
    ]);
  }
});

test("a starting pile is neither behind a wall nor at a neighbour's door", () => {
  const walled = { surface: { rows: ["...#......"] }, colonies: [{ x: 2, y: 0 }] };
  expect(filled(walled).surface.food).toMatchObject([{ x: 0, y: 0 }]);
  const close = { surface: { width: 30, height: 1 }, colonies: [10, 17].map((x) => ({ x, y: 0 })) };
  expect(filled(close).surface.food).toMatchObject([{ x: 4 }, { x: 23 }]);
});

test("there is no starting pile when food is listed, or does not regrow", () => {
  const colonies = [{ x: 1, y: 1 }];
  expect(filled({ colonies, surface: { food: [] } }).surface.food).toEqual([]);
  expect(filled({ colonies, rules: { foodRegrowth: 0 } }).surface.food).toEqual([]);
});

test("default food and brood shrink to what a drawn nest holds", () => {
  const colony = (nest: object) => filled({ rules, colonies: [{ x: 1, y: 1, nest }] }).colonies[0];
  expect(colony({ rows: ["E.Q.."] })).toMatchObject({ food: 0, brood: 0, nest: { width: 5, height: 1 } });
  expect(colony({ rows: ["ESSQN"] })).toMatchObject({ food: 20, brood: 4 });
  expect(colony({ rows: ["ESSQN"], stores: [{ x: 2, y: 0, food: 15 }] })).toMatchObject({ food: 5 });
});

test.each([{}, { width: 150 }, { height: 120 }])("a starter nest of %j grows to fit", (stated) => {
  const colonies = [{ x: 64, y: 64, ants: { explorer: 10_000 }, food: 50_000, nest: stated }];
  const { warnings, map } = checkMap({ rules, colonies });
  expect(warnings).toEqual([]);
  const { width = 0, height = 0 } = map?.colonies[0].nest ?? {};
  expect({ width, height }).toMatchObject(stated);
  expect(width * height).toBeGreaterThanOrEqual(10_001 * STARTER_NEST.cellsPerDugCell);
  expect(width * (height - 2)).toBeLessThan(10_001 * STARTER_NEST.cellsPerDugCell);
});

test("the most ants allowed get the largest nest, and only a warning", () => {
  const { warnings, map } = checkMap({ colonies: [{ x: 1, y: 1, ants: { explorer: 250_000 } }] });
  expect(map?.colonies[0].nest).toMatchObject({ width: 256, height: 256 });
  expect(warnings.map(({ path }) => path)).toEqual(["colonies[0].ants"]);
});
