import { deflateSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { readMap, writeMap } from "../../src/index.ts";
import { block, bytesOf, group, imported, linked, properties, tiled, tiles } from "./draw.ts";

const DRAWING = "012300|000000|300001|000020";
const CELLS = ".#~,..|......|,....#|....~.";
const CLASSES = { tiles: ["rock", "water", "grass"].map((type, id) => ({ id, type })) };
const TILESETS = { tilesets: [{ firstgid: 1, ...CLASSES }] };
const BYTES = bytesOf(block(DRAWING).data);
const CORNER = "000000|000000|000000|000001";
const ROW = "000000|111111|000000|000000";

test.each([
  ["", BYTES.toString("base64")],
  ["zlib", deflateSync(BYTES).toString("base64")],
  ["gzip", gzipSync(BYTES).toString("base64")],
  // From the zstd command: with its size in the header, and as a stream with a checksum.
  ["zstd", "KLUv/SBgHQEAuAAAAAABAAAAAgAAAAMAAQIAAAAAAAAABAAgANDdUXTgACU="],
  ["zstd", "KLUv/QRYHQEAuAAAAAABAAAAAgAAAAMAAQIAAAAAAAAABAAgANDdUXTgACV2VFNA"],
])("base64 with the compression %j", (compression, data) => {
  const layer = tiles("Terrain", DRAWING, { encoding: "base64", compression, data });
  expect(imported(tiled([layer], TILESETS))).toMatchObject({ cells: CELLS, warnings: [] });
});

test("each of the four flip bits is dropped, in a list and in base64", () => {
  const flipped = block(DRAWING).data.map((id, cell) => id + (cell % 16) * 2 ** 28);
  for (const data of [flipped, bytesOf(flipped).toString("base64")]) {
    expect(imported(tiled([tiles("Terrain", DRAWING, { data })], TILESETS))).toMatchObject({
      cells: CELLS,
      warnings: [],
    });
  }
});

test("a tile belongs to the tileset with the largest first id not above it, embedded, JSON or XML", () => {
  const tilesets = [
    { firstgid: 3, source: "sets/c.tsx" },
    {
      firstgid: 1,
      tiles: [
        { id: 0, class: "Rock" },
        { id: 1, class: "food" },
      ],
    },
    { firstgid: 2, source: "b.tsj" },
  ];
  const files = linked({
    "b.tsj": { type: "tileset", tiles: [{ id: 0, image: "art/water.png" }] },
    "sets/c.tsx": '<?xml version="1.0"?>\n<tileset name="c"><tile id="0" type="grass"/></tileset>',
  });
  expect(imported(tiled([tiles("Terrain", DRAWING)], { tilesets, version: 1.2 }), files).cells).toBe(CELLS);
});

test("a missing tileset is named only if a layer has nothing else to go by", () => {
  const tilesets = [{ firstgid: 1, source: "gone.tsx" }];
  expect(imported(tiled([tiles("Rock", CORNER)], { tilesets })).warnings).toEqual([]);
  expect(imported(tiled([tiles("Terrain", CORNER)], { tilesets })).warnings).toEqual([
    expect.stringContaining('The tileset "gone.tsx" is missing'),
    expect.stringContaining('Left out the layer "Terrain", with 1 tile.'),
  ]);
});

test.each([
  ["ROCKS", "#"],
  ["water_2", "~"],
  ["Copy of GrassLayer", ","],
  ["Water lilies", "."],
  ["No rock", "."],
])("a layer named %s gives %s", (name, symbol) => {
  const { cells, warnings } = imported(tiled([tiles(name, CORNER)]));
  expect([cells?.at(-1), warnings.length]).toEqual([symbol, symbol === "." ? 1 : 0]);
});

test("--layer outranks a tile's class, that a layer's class, and that its name", () => {
  const map = tiled([tiles("Rock", "014000|000000|000000|000000", { class: "grass" })], {
    tilesets: [{ firstgid: 1, tiles: [{ id: 0, type: "water" }] }],
  });
  expect(imported(map).cells).toMatch(/^\.~,/);
  expect(imported(map, { layers: [{ name: "rock", meaning: "rock" }] }).cells).toMatch(/^\.##/);
});

test("a higher layer covers a lower one", () => {
  const layers = [tiles("Water", ROW), tiles("Grass", "000100|000100|000100|000000")];
  expect(imported(tiled(layers)).cells).toBe("...,..|~~~,~~|...,..|......");
});

test("groups hand down their meaning, their offsets and being hidden", () => {
  const inner = group("Inner", [tiles("Lake", "100000|000000|000000|000000", { offsetx: 10 })], {
    offsety: 20,
  });
  const hidden = group("Old", [group("Older", [tiles("Rock", CORNER)])], { visible: false });
  const map = tiled([group("Water", [inner], { offsetx: 20 }), hidden]);
  expect(imported(map)).toMatchObject({
    cells: "......|......|...~..|......",
    warnings: [expect.stringContaining('hidden layer "Old/Older/Rock"')],
  });
  expect(imported(map, { layers: [{ name: "Old/Older/Rock", meaning: "grass" }] }).cells?.at(-1)).toBe(",");
});

test("an infinite map is cut to what is drawn, whatever its stated size", () => {
  const chunks = [
    { x: -4, y: -2, ...block("0000|0031") },
    { x: 0, y: 0, ...block("0000|0200"), data: bytesOf([0, 0, 0, 0, 0, 2, 0, 0]).toString("base64") },
  ];
  const map = tiled([{ type: "tilelayer", name: "Terrain", chunks }], {
    ...TILESETS,
    infinite: true,
    width: 9000,
  });
  expect(imported(map)).toMatchObject({
    cells: ",#..|....|...~",
    warnings: [expect.stringContaining("cell (-2, -1) is now (0, 0)")],
  });
});

test("tiles of food and of a colony take the properties of their layer and their own", () => {
  const colony = { id: 1, type: "colony", properties: properties({ Player: 2, "Food Manager": "3" }) };
  const layer = tiles("Food", "000001|020000|000000|000000", {
    properties: properties({ amount: 70, kind: "Fruit" }),
  });
  const source = tiled([layer], {
    tilesets: [{ firstgid: 1, tiles: [colony] }],
    properties: { name: "Glade", seed: 5 },
  });
  const { map, warnings } = imported(source, { colonies: [] });
  expect(warnings).toEqual([]);
  expect(map).toMatchObject({
    name: "Glade",
    seed: 5,
    surface: { food: [{ x: 5, y: 0, amount: 70, kind: "fruit" }] },
    colonies: [{ x: 1, y: 1, player: "2", ants: { foodmanager: 3, explorer: 0 } }],
  });
  expect(readMap(writeMap(map)).map).toEqual(map);
});

test("all that is left out is named", () => {
  const layers = [
    { type: "imagelayer", name: "Sky", image: "gone.png" },
    tiles("Terrain", "019000|000000|000000|000000"),
    tiles("Water", CORNER, { offsetx: 10 }),
    tiles("Food", "110001|000000|000000|000000", { properties: properties({ amont: 5 }) }),
  ];
  expect(imported(tiled(layers, TILESETS), { layers: [{ name: "Food", meaning: "food" }] }).warnings).toEqual(
    [
      /image layer "Sky"/,
      /1 tile of the layer "Terrain", with the global ids 9/,
      /1 tile of the layer "Water", beyond the map's edge/,
      /"amont"\. Did you mean "amount"/,
      /1 pile on rock or water: \(1, 0\)/,
      /1 pile on a colony's entrance: \(0, 0\)/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});
