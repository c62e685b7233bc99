import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readAnyMap, readMap } from "../src/index.ts";

const pages = [
  ...readdirSync(".").filter((file) => file === "README.md"),
  ...readdirSync("docs").map((file) => `docs/${file}`),
];
const examples = pages
  .filter((page) => page.endsWith(".md"))
  .flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/```jsonc?\n(.*?)```/gs)].map(([, text]) => ({ page, text })),
  )
  // A summary lists colonies too, but only a map places them.
  .filter(({ text }) => /"colonies": \[\s*\{[^}]*"x":|^\{\s*"game": "\w+",\s/.test(text));

test.each(readdirSync("maps").filter((file) => !file.endsWith(".schema.json")))(
  "the shipped map %s is clean and described",
  (file) => {
    const { errors, warnings, map } = readAnyMap(readFileSync(`maps/${file}`));
    expect([...errors, ...warnings]).toEqual([]);
    expect(map?.description).toMatch(/\w/);
    expect(readAnyMap(JSON.stringify(map)).map).toEqual(map);
  },
);

test("every map in the docs is clean", () => {
  expect(examples.length).toBeGreaterThanOrEqual(3);
  for (const { page, text } of examples) {
    const { errors, warnings } = readAnyMap(text);
    expect([...errors, ...warnings], `${page}\n${text}`).toEqual([]);
  }
});

test.each([
  ["brook", 2],
  ["duel", 2],
  ["four-corners", 4],
  ["island", 4],
])("fault 15: %s looks the same when turned by one part in %i", (name, parts) => {
  const { surface, colonies } = readMap(readFileSync(`maps/${name}.json`)).map;
  const { rows, food, width, height } = surface;
  const turn = ({ x, y }) =>
    parts === 2 ? { x: width - 1 - x, y: height - 1 - y } : { x: width - 1 - y, y: x };
  const symbolAt = ({ x, y }) => rows[y][x];
  expect(rows.map((row, y) => [...row].map((_, x) => symbolAt(turn({ x, y }))).join(""))).toEqual(rows);
  expect(food.length).toBeGreaterThanOrEqual(10);
  for (const pile of food) expect(food).toContainEqual({ ...pile, ...turn(pile) });
  for (const { name, player, ...start } of colonies) {
    expect(colonies).toContainEqual(expect.objectContaining({ ...start, ...turn(start) }));
  }
});
