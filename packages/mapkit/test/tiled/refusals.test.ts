import { deflateSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readMap, writeMap } from "../../src/index.ts";
import { attempt, block, bytesOf, group, linked, objects, properties, tiled, tiles } from "./draw.ts";

const WALL = "000100|000100|000000|000000";
const WHOLE = { width: 1024, height: 1024 };
const wall = (fields: object = {}) => tiled([tiles("Rock", WALL, fields)]);
const packed = (compression: string, bytes: Buffer) => wall({ compression, data: bytes.toString("base64") });
const chunked = (...chunks: object[]) =>
  tiled([{ type: "tilelayer", name: "Rock", chunks }], { infinite: true });
const PACKED = deflateSync(bytesOf(block(WALL).data));
/** Asks for a window of 1 GB, and then for runs of 128 KB. */
const ZSTD_BOMB = Buffer.from(`28b52ffd00a0${"02001000".repeat(50)}03001000`, "hex");

test.each<[string, object | string, string, RegExp]>([
  ["TMX", '<?xml version="1.0"?><map/>', "", /XML.*Export As/],
  ["a tileset", { type: "tileset", tilecount: 4 }, "", /tileset, not a map/],
  ["a map of ours", { colonies: [] }, "", /needs no import/],
  ["a file cut short", JSON.stringify(wall()).slice(0, -2), "layers[0]", /stops before it is complete/],
  ["hexagons", tiled([], { orientation: "hexagonal" }), "orientation", /square grid/],
  ["too few ids", wall({ data: [1, 2] }), "layers[0].data", /2 ids for 6 x 4/],
  ["too many ids", wall({ data: Array(99).fill(0) }), "layers[0].data", /more than its 24 tiles/],
  ["a negative id", wall({ data: Array(24).fill(-1) }), "layers[0].data[0]", /-1 is not a tile id/],
  ["bad base64", wall({ data: "!!" }), "layers[0].data", /damaged/],
  ["an unknown compression", wall({ compression: "lz4" }), "layers[0].compression", /"lz4"/],
  ["zlib cut short", packed("zlib", PACKED.subarray(0, -4)), "layers[0].data", /damaged/],
  [
    "a wrong checksum",
    packed("zlib", Buffer.concat([PACKED.subarray(0, -4), Buffer.alloc(4)])),
    "layers[0].data",
    /damaged/,
  ],
  ["a gzip bomb", packed("gzip", gzipSync(Buffer.alloc(1e7))), "layers[0].data", /of another size/],
  ["a zstd bomb", packed("zstd", ZSTD_BOMB), "layers[0].data", /of another size/],
  ["a wide map", tiled([], { width: 1025 }), "width", /limit of 1024/],
  [
    "a huge chunk",
    chunked({ x: 0, y: 0, width: 1e6, height: 1e6, data: "" }),
    "layers[0].chunks[0]",
    /limit of 1024/,
  ],
  [
    "chunks far apart",
    chunked(...[-1000, 24].map((x) => ({ x, y: 0, ...block("1") }))),
    "layers[0]",
    /limit of 1024/,
  ],
  ["an empty infinite map", chunked(), "layers", /no size/],
  ["33 full layers", tiled(Array(33).fill(tiles("Rock", "0", WHOLE)), WHOLE), "layers", /32 layers/],
  ["a vast object", tiled([objects("Rock", { x: 0, y: 0, width: 2e9, height: 2e9 })]), "layers", /limit of/],
  ["a flood of values", `{"layers":[${"[],".repeat(250_000)}]}`, "", /limit of 400000/],
  [
    "65 colonies",
    tiled([objects("Colony", ...Array(65).fill({ x: 0, y: 0 }))]),
    "layers[0].objects[64]",
    /limit of 64/,
  ],
  [
    "a drawn colony on rock",
    tiled([tiles("Rock", WALL), objects("Colony", { x: 35, y: 5 })]),
    "layers[1].objects[0]",
    /on rock.*such as \(2, 0\)/,
  ],
  [
    "a bad property",
    tiled([objects("Food", { x: 20, y: 0, properties: properties({ kind: "fruti" }) })]),
    "layers[0].objects[0].properties[0]",
    /Did you mean "fruit"/,
  ],
])("%s", (_, source, path, message) => {
  expect(attempt(source).errors).toMatchObject([{ path, message: expect.stringMatching(message) }]);
});

test("a colony is needed, and must be on the map", () => {
  expect(attempt(wall(), { colonies: [] }).errors[0].message).toMatch(/no colony. Give --colony X,Y/);
  expect(attempt(wall(), { colonies: [{ x: 6, y: 0 }] }).errors[0].message).toMatch(
    /--colony 6,0 is outside/,
  );
});

test("--layer must name a layer, and give it one meaning", () => {
  const layers = [
    { name: "Rokc", meaning: "rock" },
    { name: "Rock", meaning: "food" },
    { name: "rock", meaning: "water" },
  ] as const;
  expect(attempt(wall(), { layers }).errors.map(({ message }) => message)).toEqual([
    expect.stringContaining('Did you mean "Rock"?'),
    expect.stringContaining("both food and water"),
  ]);
});

test("a linked file is held to the limits too", () => {
  const map = { ...wall(), tilesets: [{ firstgid: 1, source: "t.tsx" }] };
  expect(
    attempt(map, linked({ "t.tsx": `<tileset>${"<a/>".repeat(400_000)}</tileset>` })).errors,
  ).toMatchObject([{ path: "tilesets[0]", message: expect.stringContaining("limit of 400000") }]);
});

test("a problem after a list of ids has its own line", () => {
  const text = JSON.stringify(tiled([tiles("Rock", WALL), tiles("Rock", WALL, { offsetx: "far" })]), null, 1);
  const line = text.split("\n").findIndex((written) => written.includes("far")) + 1;
  expect(attempt(text).errors).toMatchObject([{ path: "layers[1].offsetx", line }]);
});

test("any value anywhere gives a sound map or an error", () => {
  const things = objects(
    "Water",
    {
      x: 40,
      y: 20,
      rotation: 10,
      polygon: [
        { x: 0, y: 0 },
        { x: 9, y: 9 },
      ],
    },
    { gid: 1, x: 10, y: 40, width: 10, height: 10, properties: properties({ amount: 5 }) },
  );
  const ground = { type: "tilelayer", name: "Grass", chunks: [{ x: 0, y: 0, ...block("22") }] };
  const tilesets = [{ firstgid: 1, tiles: [{ id: 0, type: "food" }] }];
  const sample = JSON.stringify(tiled([group("All", [ground, things])], { tilesets, infinite: true }));
  const placesIn = (value: object): [Record<string, unknown>, string][] =>
    Object.entries(value).flatMap(([key, part]) => [
      [value, key],
      ...(typeof part === "object" ? placesIn(part) : []),
    ]);
  const anything = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.integer(), fc.constant(undefined));
  const swap = fc.property(fc.nat(), anything, (pick, other) => {
    const value = JSON.parse(sample);
    const places = placesIn(value);
    const [owner, key] = places[pick % places.length];
    owner[key] = other;
    const { map, errors } = attempt(value);
    if (map) expect(readMap(writeMap(map)).errors).toEqual([]);
    else expect(errors[0].message).toMatch(/\. .*[.?]$/s);
  });
  expect(attempt(sample).errors).toEqual([]);
  fc.assert(swap, { seed: 1, numRuns: 300 });
});
