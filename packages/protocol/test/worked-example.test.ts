import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DigitReader } from "../src/frames/digits.ts";
import { TURNS } from "../src/frames/strides.ts";
import { addMember, emptyCrowd, Feed, requestSchemas } from "../src/index.ts";

const page = readFileSync(new URL("../../../docs/protocol.md", import.meta.url), "utf8");
const example = page.slice(page.indexOf("### A worked example"));

function yard(night: boolean, cells: number[], ants: number[][]) {
  const crowd = emptyCrowd(ants.length);
  for (const [id, x, y, look] of ants) addMember(crowd, id, id, x, y, look);
  const ground = { width: 4, height: 2, cells: Uint8Array.from(cells) };
  return { facts: { day: 1, night }, grids: { ground }, crowds: { ants: crowd }, events: [] };
}

test("the frames in docs/protocol.md are what a feed sends for the yard that it describes", () => {
  const before = [
    [1, 0, 0, 0],
    [2, 1, 0, 0],
    [3, 2, 0, 0],
    [4, 3, 1, 0],
  ];
  const after = [
    [1, 1, 1, 0],
    [3, 2, 1, 50],
    [4, 0, 0, 0],
    [5, 3, 0, 7],
  ];
  const feed = new Feed("yard", 1, yard(false, [0, 0, 0, 0, 0, 2, 2, 0], before), 0);
  const frames = [feed.keyframe(), feed.diff(yard(true, [0, 0, 0, 0, 0, 2, 1, 0], after), 3)];
  expect([...example.matchAll(/```json(.*?)```/gs)].map(([, json]) => JSON.parse(json))).toEqual(frames);
});

test("its strings hold the numbers that it says they do", () => {
  const rows = [...example.matchAll(/^\| `(.+?)` +\| (\d[\d ]*?) +\|/gm)];
  expect(rows).toHaveLength(7);
  for (const [, text, listed] of rows) {
    const numbers = [];
    for (const reader = new DigitReader(text); !reader.done; ) numbers.push(reader.number());
    expect(numbers.join(" ")).toBe(listed);
  }
});

test("it gives the bits of every turn", () => {
  const table = page.slice(page.indexOf("### Steps"), page.indexOf("### A worked example"));
  const [, ...listed] = [...table.matchAll(/`([01]+)`/g)].map(([, bits]) => bits);
  expect(listed).toEqual([0, 1, 2, 3, 7, 6, 5, 4].map((eighths) => TURNS[eighths]));
});

test.each(Object.entries(requestSchemas))("it gives every field of %s", (event, { shape }) => {
  const row = page
    .slice(page.indexOf("## Requests"))
    .split("\n")
    .find((line) => line.startsWith(`| \`${event}\` `));
  expect(row).toBeDefined();
  for (const field of Object.keys(shape)) expect(row).toContain(`\`${field}\``);
});
