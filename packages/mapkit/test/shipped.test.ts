import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readMap } from "../src/index.ts";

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
  .filter(({ text }) => /"colonies": \[\s*\{[^}]*"x":/.test(text));

test.each(readdirSync("maps"))("the shipped map %s is clean and described", (file) => {
  const { errors, warnings, map } = readMap(readFileSync(`maps/${file}`));
  expect([...errors, ...warnings]).toEqual([]);
  expect(map?.description).toMatch(/\w/);
  expect(readMap(JSON.stringify(map)).map).toEqual(map);
});

test("every map in the docs is clean", () => {
  expect(examples.length).toBeGreaterThanOrEqual(3);
  for (const { page, text } of examples) {
    const { errors, warnings } = readMap(text);
    expect([...errors, ...warnings], `${page}\n${text}`).toEqual([]);
  }
});

test("neither bank of the brook has the better of it", () => {
  const {
    rows = [],
    food = [],
    width = 0,
    height = 0,
  } = readMap(readFileSync("maps/brook.json")).map?.surface ?? {};
  expect(rows.map((row) => [...row].reverse().join("")).reverse()).toEqual(rows);
  expect(food).toHaveLength(10);
  for (const pile of food)
    expect(food).toContainEqual({ ...pile, x: width - 1 - pile.x, y: height - 1 - pile.y });
});
