import { describe, expect, test } from "vitest";
import { checkMap, readDraft, readMap } from "../src/index.ts";

const home = { x: 1, y: 0 };
const rules = { antsPerCell: 2, foodPerCell: 10, broodPerCell: 4 };
const map = (fields: object) => ({ rules, colonies: [home], ...fields });
const colony = (fields: object) => map({ colonies: [{ ...home, ...fields }] });
const nest = (rows: string[], fields = {}) => colony({ nest: { rows, ...fields } });
const pile = (x: number, y = 0) => ({ x, y, amount: 5 });
const many = (length: number, fields = {}) => Array.from({ length }, (_, x) => ({ x, y: 0, ...fields }));
const beetle = (x: number) => ({ kind: "beetle", x, y: 0 });
const aim = (kind: string, amount = 5) => ({ kind, amount });
const TWO_DOORS = { ...home, nest: { rows: ["ESQNE"] } };

// biome-ignore format: one case a line
const ERRORS: [unknown, string, RegExp][] = [
  [[], "", /Expected an object/],
  [{}, "colonies", /missing/],
  [{ colonies: [] }, "colonies", /at least 1/],
  [{ colonies: home }, "colonies", /Put \[ \] around it/],
  [{ colonies: [7] }, "colonies[0]", /Expected an object/],
  [{ colonies: [{ x: 1 }] }, "colonies[0].y", /missing/],
  [{ version: 2, novelty: 1 }, "version", /version 2.*Update/],
  [{ colony: [home] }, "colony", /Did you mean "colonies"/],
  [{ colonies: [home], Colonies: [home] }, "colonies", /given twice, here as "Colonies"/],
  [{ " VERSION": "2", novelty: 1 }, "version", /version 2.*Update/],
  [{ version: "1.10", tiledversion: "1.10.2", width: 9, layers: [] }, "", /Tiled.*formicary map import/],
  [{ version: 2, tilewidth: 16, tilecount: 4 }, "", /tileset.*formicary map import/],
  [map({ nmae: "Hill" }), "nmae", /Did you mean "name"/],
  [map({ constructor: 1 }), "constructor", /not a key/],
  [{ width: 300, colonies: [{ x: 200, y: 0 }] }, "width", /Move it inside "surface"/],
  [map({ rules: { hunger: 0 } }), "rules.hunger", /Move it to "timelines"/],
  [map({ timelines: { scent: false } }), "timelines.scent", /Move it to "rules"/],
  [colony({ ants: { "food manger": 1 } }), 'colonies[0].ants["food manger"]', /"foodmanager"/],
  [colony({ ants: { "food manager": 1, food_manager: null } }), "colonies[0].ants.foodmanager", /twice/],
  [colony({ brood: 1, brod: 1 }), "colonies[0].brod", /Did you mean "brood".*given already/],
  ...["1,000", "1.000", "1 000", "0x10", "010", "1_0", "12px", "1e", "5%"].map((x): [unknown, string, RegExp] => [colony({ x }), "colonies[0].x", /plain digits/]),
  ...["", " ", "1.5", "1e999", "Infinity", "true", "٣", true].map((x): [unknown, string, RegExp] => [colony({ x }), "colonies[0].x", /whole number/]),
  [map({ timelines: { hunger: "0,5" } }), "timelines.hunger", /as in 1000 or 0.5/],
  ...["no", "0", "", 0].map((scent): [unknown, string, RegExp] => [map({ rules: { scent } }), "rules.scent", /true or false/]),
  [colony({ x: 1.5 }), "colonies[0].x", /whole number/],
  [colony({ y: -1 }), "colonies[0].y", /0 or more/],
  [colony({ x: null }), "colonies[0].x", /no default, so it cannot be null/],
  [{ colonies: [null] }, "colonies[0]", /found null/],
  [map({ name: "🐜".repeat(61) }), "name", /61 characters, past the limit of 60/],
  [colony({ player: " " }), "colonies[0].player", /blank/],
  [map({ rules: { loseOn: "frist queen" } }), "rules.loseOn", /Did you mean "firstQueen"/],
  [map({ rules: { smallestPile: 9, largestPile: 8 } }), "rules.smallestPile", /above "largestPile"/],
  [map({ timelines: { hunger: 9 } }), "timelines.hunger", /limit of 8/],

  [colony({ x: 128 }), "colonies[0]", /\(128, 0\) is outside the surface.*0 to 127/],
  [map({ surface: { rows: [".#"] } }), "colonies[0]", /rock/],
  [map({ surface: { rows: ["..~"], food: [pile(2)] } }), "surface.food[0]", /water/],
  [map({ surface: { food: [pile(0, 128)] } }), "surface.food[0]", /outside/],
  [map({ surface: { food: [pile(4), pile(4)] } }), "surface.food[1]", /same cell as a pile/],
  [map({ surface: { food: [pile(1)] } }), "surface.food[0]", /same cell as the colony/],
  [map({ colonies: [home, home] }), "colonies[1]", /same cell as the colony "Oak Hill"/],
  [map({ surface: { rows: ["..", "...", "..."] } }), "surface.rows[0]", /2 cells, where others have 3/],
  [map({ surface: { rows: ["...", ".🐜."] } }), "surface.rows[1]", /U\+1F41C\) at x = 1/],
  [map({ surface: { rows: ["..."], width: 4 } }), "surface.width", /rows make it 3/],
  [map({ teams: [["redd"]] }), "teams[0][0]", /Did you mean "red"/],
  [map({ teams: [["red", "RED"]] }), "teams[0][1]", /in a team already/],
  [{ colonies: many(2).map((at) => ({ ...at, player: ["Red", "rED"][at.x] })), teams: [["red"]] }, "teams[0][0]", /No colony/],
  [map({ teams: [["red"], ["red"]] }), "teams[1][0]", /in a team already/],

  [map({ mode: "survive" }), "mode", /"survival"/],
  [map({ creatures: [beetle(128)] }), "creatures[0]", /creature at \(128, 0\) is outside the surface/],
  [map({ surface: { rows: ["..#"] }, creatures: [beetle(0), beetle(2)] }), "creatures[1]", /rock/],
  [map({ surface: { rows: ["..~"] }, creatures: [beetle(2)] }), "creatures[0]", /water/],
  [map({ creatures: [{ ...beetle(5), kind: "beatle" }] }), "creatures[0].kind", /Did you mean "beetle"/],
  [map({ objectives: [aim("ants"), aim("dug"), aim("ants", 9)] }), "objectives[2].kind", /"ants" already/],
  [map({ objectives: [aim("ant"), aim("ants")] }), "objectives[0].kind", /Did you mean "ants"/],
  [map({ timeLimit: 5 }), "timeLimit", /nothing to do/],
  [map({ timeLimit: 5, objectives: aim("ants") }), "objectives", /Put \[ \] around it/],
  [map({ timeLimit: 4, objectives: [aim("minutes")] }), "timeLimit", /limit is 4.*last 5 minutes/],

  [nest(["ESQNx"]), "colonies[0].nest.rows[0]", /"x" at x = 4 is not a nest symbol/],
  [nest([".SQN."]), "colonies[0].nest.rows", /no entrance/],
  [nest(["ES.N."]), "colonies[0].nest.rows", /no place for the queen/],
  [nest(["EQSN", "..Q."]), "colonies[0].nest.rows[1]", /second queen/],
  [nest(["ESN%", "%%%Q"]), "colonies[0].nest.rows[1]", /walled off/],
  [nest(["ESQN", "E..."]), "colonies[0].nest.rows[1]", /same cell as the colony/],
  [nest(["..E.", "ESQN"]), "colonies[0].nest.rows[1]", /\(-1, 0\) is outside/],
  [{ surface: { rows: [".....#"] }, colonies: [TWO_DOORS] }, "colonies[0].nest.rows[0]", /\(5, 0\).*rock/],
  [{ colonies: [TWO_DOORS, { x: 5, y: 0 }] }, "colonies[0].nest.rows[0]", /same cell as the colony/],
  [nest(["ESQN#"], { buried: [{ x: 4, y: 0 }] }), "colonies[0].nest.buried[0]", /rock.*soil or clay/],
  [colony({ nest: { buried: [{ x: 48, y: 0 }] } }), "colonies[0].nest.buried[0]", /entrance/],
  [colony({ nest: { buried: [{ x: 96, y: 5 }] } }), "colonies[0].nest.buried[0]", /outside the nest/],
  [colony({ nest: { buried: [home, home] } }), "colonies[0].nest.buried[1]", /same cell/],
  [nest(["E.SQN"], { stores: [home] }), "colonies[0].nest.stores[0]", /tunnel/],
  [nest(["ESSQN"], { stores: [home, { x: 2, y: 0 }] }), "colonies[0].nest.stores[1]", /listed already/],
  [nest(["ESQSN"], { stores: [{ ...home, food: 11 }] }), "colonies[0].nest.stores[0].food", /holds 10/],
  [colony({ nest: { stores: [home] } }), "colonies[0].nest.stores", /Only a drawn nest/],
  [colony({ food: 21, nest: { rows: ["ESSQN"] } }), "colonies[0].food", /room for 20 food/],
  [colony({ food: 6, nest: { rows: ["ESSQN"], stores: [{ ...home, food: 15 }] } }), "colonies[0].food", /5 more/],
  [colony({ food: 9999, nest: { width: 16, height: 12 } }), "colonies[0].food", /make the nest larger/],
  [colony({ food: 9_999_999 }), "colonies[0].food", /foodPerCell/],
  [colony({ nest: { height: 3 } }), "colonies[0].nest.height", /too small/],

  [map({ surface: { width: 1025 } }), "surface.width", /limit of 1024/],
  [map({ surface: { rows: [".".repeat(1025)] } }), "surface.rows[0]", /limit of 1024/],
  [map({ surface: { rows: Array(1025).fill("..") } }), "surface.rows", /limit of 1024/],
  [colony({ nest: { height: 257 } }), "colonies[0].nest.height", /limit of 256/],
  [map({ colonies: many(17) }), "colonies[16]", /17 players, past the limit of 16/],
  [map({ colonies: many(65, { player: "red" }) }), "colonies", /limit of 64/],
  [map({ colonies: many(2, { ants: { miner: 125_001 } }) }), "colonies[1].ants", /limit of 250000/],
  [map({ colonies: many(2, { brood: 125_001 }) }), "colonies[1].brood", /limit of 250000/],
];

// biome-ignore format: one case a line
const WARNINGS: [unknown, string, RegExp][] = [
  [map({ rules: { foodRegrowth: 0 } }), "surface.food", /no food/],
  [map({ surface: { rows: ["..#.", "###."], food: [pile(0), pile(3)] } }), "surface.food[1]", /No colony can walk/],
  [{ surface: { rows: ["..#."], food: [pile(0)] }, colonies: [home, { x: 3, y: 0 }] }, "colonies[1]", /any pile/],
  [nest(["E.QN."]), "colonies[0].nest.rows", /no store/],
  [nest(["E.QS."]), "colonies[0].nest.rows", /no nursery/],
  [nest(["E.QN%S"]), "colonies[0].nest.rows[0]", /store at \(5, 0\) is walled off/],
  [nest(["ESQN"]), "colonies[0].ants", /houses 8 ants, not 10/],
  [colony({ brood: 5, nest: { rows: ["ESQN."] } }), "colonies[0].brood", /room for 4 brood/],
  [{ colonies: [home, { x: 9, y: 9 }].map((at, id) => ({ ...at, player: ["red", "Red"][id] })) }, "colonies[1].player", /two players/],
];

describe("one mistake gives one error", () => {
  test.each(ERRORS)("%#: at $1", (value, path, message) => {
    const check = checkMap(value);
    expect(check.errors).toMatchObject([{ path, line: 0, message: expect.stringMatching(message) }]);
    expect([check.ok, check.map]).toEqual([false, undefined]);
  });
});

describe("a doubtful map is still a map", () => {
  test.each(WARNINGS)("%#: at $1", (value, path, message) => {
    const warnings = [{ path, line: 0, message: expect.stringMatching(message) }];
    expect(checkMap(value)).toMatchObject({ ok: true, errors: [], warnings });
  });
});

// biome-ignore format: one case a line
test.each([
  [map({ surface: { rows: [".#"] } }), { x: 1, y: 0 }],
  [colony({ x: 128 }), { x: 128, y: 0 }],
  [map({ surface: { rows: ["...", "..x"] } }), { x: 2, y: 1 }],
  [map({ surface: { rows: ["...", "...", ".."] } }), { x: 2, y: 2 }],
  [map({ creatures: [beetle(200)] }), { x: 200, y: 0 }],
  [map({ surface: { rows: ["..#."], food: [pile(0), pile(3)] } }), { x: 3, y: 0 }],
  [{ surface: { rows: ["..#."], food: [pile(0)] }, colonies: [home, { x: 3, y: 0 }] }, { x: 3, y: 0 }],
  [{ surface: { rows: [".....#"] }, colonies: [TWO_DOORS] }, { x: 5, y: 0 }],
  [{ colonies: [{ x: 9, y: 9 }, { ...home, nest: { rows: ["ESN%", "%%%Q"] } }] }, { x: 3, y: 1, nest: 1 }],
  [nest(["EQSN", "..Q."]), { x: 2, y: 1, nest: 0 }],
  [nest(["ESQNx"]), { x: 4, y: 0, nest: 0 }],
  [nest(["E.QN%S"]), { x: 5, y: 0, nest: 0 }],
  [nest(["ESQN#"], { buried: [{ x: 4, y: 0 }] }), { x: 4, y: 0, nest: 0 }],
  [nest(["ESSQN"], { stores: [home, { x: 2, y: 0 }] }), { x: 2, y: 0, nest: 0 }],
  [nest(["ESQSN"], { stores: [{ ...home, food: 11 }] }), { x: 1, y: 0, nest: 0 }],
  [map({ seed: -1 }), undefined],
])("%#: a problem with a place names its cell", (value, cell) => {
  const { errors, warnings } = checkMap(value);
  expect([...errors, ...warnings][0].cell).toEqual(cell);
});

test("a map of sound shape opens as a draft, whatever else is wrong with it", () => {
  const onRock = map({ surface: { rows: [".#"] } });
  expect(readDraft(JSON.stringify(onRock))).toMatchObject({ draft: onRock, errors: [{ cell: home }] });
  for (const text of ["{", '{ "colonies": 3 }', '{ "colonies": [{ "x": 1, "x": 2, "y": 1 }] }']) {
    expect(readDraft(text)).toEqual({ errors: [expect.anything()], warnings: [] });
  }
});

test("a pile behind a wall can be reached through a second entrance", () => {
  const surface = { rows: ["...#..."], food: [pile(6)] };
  expect(checkMap({ surface, colonies: [TWO_DOORS] })).toMatchObject({ ok: true, warnings: [] });
});

test("faults of shape and of meaning are told together, each with its line", () => {
  const { errors } = readMap(`{
    "seed": 1,
    "seed": 2,
    "surface": {
      "rows": ["..#"],
      "food": [
        { "x": "far", "y": 0, "amount": 1 },
        { "x": 9, "y": 0, "amount": 1 }] },
    "colonies": [
      { "x": 2, "y": 0, "brod": 1 },
      { "x": 0, "nest": { "rows": [
        "ESQN",
        "%%"] } }]
  }`);
  expect(errors.map(({ line, path }) => `${line} ${path}`)).toEqual([
    "3 seed",
    "7 surface.food[0].x",
    "8 surface.food[1]",
    "10 colonies[0].brod",
    "10 colonies[0]",
    "11 colonies[1].y",
    "13 colonies[1].nest.rows[1]",
  ]);
});

test("a map keeps its mode, creatures and objectives, and creatures may share a cell with anything", () => {
  const stated = {
    mode: "survival",
    creatures: [beetle(1), beetle(4), beetle(4)],
    objectives: [aim("minutes"), aim("kills")],
    timeLimit: 5,
    surface: { food: [{ ...pile(4), kind: "meat" }] },
  };
  expect(checkMap(map(stated))).toMatchObject({ errors: [], warnings: [], map: stated });
});

test("a flood of mistakes stops at a hundred", () => {
  expect(checkMap(map({ surface: { food: Array(500_000).fill({}) } })).errors).toHaveLength(100);
});

test("a flawed drawing still has its sound cells checked, and no others", () => {
  const rows = ["..#..", "..#.", "..#?.", "..#..#"];
  const sites = [
    [2, 0],
    [20, 0],
    [2, 1],
    [3, 2],
    [2, 2],
    [5, 3],
    [0, 4],
    [0, 0],
  ];
  const source = {
    surface: { rows, food: [{ x: 4, y: 0, amount: 1 }] },
    colonies: sites.map(([x, y]) => ({ x, y })),
  };
  const { errors, warnings } = readMap(JSON.stringify(source));
  expect(warnings).toEqual([]);
  expect(errors.map(({ path }) => path)).toEqual([
    ...[1, 2, 3].map((y) => `surface.rows[${y}]`),
    ...[0, 1, 4, 6].map((id) => `colonies[${id}]`),
  ]);
});
