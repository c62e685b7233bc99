import { expect, test } from "vitest";
import { imported, linked, objects, properties, tiled } from "./draw.ts";

const points = (...pairs: number[][]) => pairs.map(([x, y]) => ({ x, y }));
const TILE = { gid: 1, x: 20, y: 20, width: 10, height: 10 };

test.each([
  ["a rectangle", { x: 10, y: 10, width: 30, height: 20 }, "......|.###..|.###..|......"],
  ["a quarter turn", { x: 30, y: 10, width: 30, height: 10, rotation: 90 }, "......|..#...|..#...|..#..."],
  ["an ellipse", { x: 20, y: 0, width: 40, height: 40, ellipse: true }, "...##.|..####|..####|...##."],
  ["a polygon", { x: 20, y: 0, polygon: points([0, 0], [38, 0], [0, 38]) }, "..###.|..##..|..#...|......"],
  [
    "a polyline",
    { x: 25, y: 5, polyline: points([0, 0], [20, 20], [30, 20]) },
    "..#...|...#..|....##|......",
  ],
  ["a point", { x: 39, y: 21, point: true }, "......|......|...#..|......"],
  ["a wall between centres", { x: 10, y: 11, width: 40, height: 2 }, "......|.####.|......|......"],
  ["a tile, which hangs from its bottom left", TILE, "......|..#...|......|......"],
])("%s", (_, object, cells) => {
  expect(imported(tiled([objects("Rock", object)]))).toMatchObject({ cells, warnings: [] });
});

test("on an infinite map, an object may lie across the origin", () => {
  const layer = objects(
    "Things",
    { name: "grass", x: -30, y: -10, width: 10, height: 10 },
    { name: "rock", x: -20, y: 0, width: 50, height: 10 },
  );
  expect(imported(tiled([layer], { infinite: true })).cells).toBe(",.....|.#####");
});

test("a large circle holds just the cells whose centres are within its radius", () => {
  const circle = objects("Water", { x: 0, y: 0, width: 410, height: 410, ellipse: true });
  const range = Array.from({ length: 41 }, (_, place) => place - 20);
  expect(imported(tiled([circle], { width: 41, height: 41 })).map.surface.rows).toEqual(
    range.map((y) => range.map((x) => (Math.hypot(x, y) < 20.5 ? "~" : ".")).join("")),
  );
});

test("a flipped tile object keeps its tile's class, and its tileset's alignment", () => {
  const tilesets = [{ firstgid: 1, objectalignment: "topright", tiles: [{ id: 0, type: "water" }] }];
  const layer = objects("Things", { ...TILE, gid: 0xc000_0001 });
  expect(imported(tiled([layer], { tilesets })).cells).toBe("......|......|.~....|......");
});

test.each(["type", "class", "name"])("an object's %s gives its meaning", (key) => {
  const layer = objects(
    "Things",
    { [key]: "Colony", x: 15, y: 25 },
    { [key]: "food", x: 40, y: 0, width: 10, height: 30 },
  );
  expect(imported(tiled([layer]), { colonies: [] }).map).toMatchObject({
    surface: { food: [{ x: 4, y: 1, amount: 400 }] },
    colonies: [{ x: 1, y: 2 }],
  });
});

test("colonies keep their names and order, and those of --colony follow", () => {
  const layer = objects(
    "Colonies",
    { name: "Дуб", x: 55, y: 35, properties: properties({ player: "ada", food: 10 }) },
    { name: "Elm", x: 35, y: 5 },
  );
  expect(imported(tiled([layer])).map.colonies).toMatchObject([
    { name: "Дуб", player: "ada", food: 10, x: 5, y: 3 },
    { name: "Elm", x: 3, y: 0 },
    { x: 0, y: 0 },
  ]);
});

test("a template, in JSON or XML, gives what its object leaves out", () => {
  const files = linked({
    "pond.tj": { type: "template", object: { type: "water", width: 20, height: 10 } },
    "parts/pile.tx": `<template><tileset firstgid="1" source="t.tsx"/><object gid="2" width="10" height="10">
      <properties><property name="amount" type="int" value="75"/></properties></object></template>`,
    "parts/t.tsx": '<tileset><tile id="1" class="food"/></tileset>',
  });
  const layer = objects(
    "Things",
    { template: "pond.tj", x: 20, y: 0, height: 20 },
    { template: "parts/pile.tx", x: 0, y: 40 },
  );
  expect(imported(tiled([layer]), files)).toMatchObject({
    cells: "..~~..|..~~..|......|......",
    map: { surface: { food: [{ x: 0, y: 3, amount: 75 }] } },
    warnings: [],
  });
});

test("on an isometric map, objects are measured in tile heights along both axes", () => {
  const map = tiled([objects("Rock", { x: 30, y: 10, width: 20, height: 10 })], {
    orientation: "isometric",
    tilewidth: 20,
  });
  expect(imported(map)).toMatchObject({
    cells: "......|...##.|......|......",
    warnings: [expect.stringContaining("isometric")],
  });
});

test("objects that are left out are named, with the reason", () => {
  const layer = objects(
    "Things",
    { id: 1, name: "rock", x: 20, y: 20, visible: false },
    { id: 2, name: "Sign", x: 0, y: 0, text: { text: "Hello" } },
    { id: 3, name: "Chest", x: 0, y: 0 },
    { id: 4, name: "water", x: 50, y: 0, width: 30, height: 10 },
    { id: 5, template: "gone.tx", x: 0, y: 0 },
  );
  expect(imported(tiled([layer]))).toMatchObject({
    cells: ".....~|......|......|......",
    warnings: [
      /template "gone.tx" is missing/,
      /hidden: "rock" \(id 1\)/,
      /text: "Sign" \(id 2\)/,
      /no meaning: "Chest" \(id 3\), id 5/,
      /edge: "water" \(id 4\)/,
    ].map((pattern) => expect.stringMatching(pattern)),
  });
});
