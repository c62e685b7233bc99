import { expect, test } from "vitest";
import { DIGITS, DigitReader } from "../src/frames/digits.ts";
import { ACROSS, DOWN, TURNS } from "../src/frames/strides.ts";
import { addMember, emptyCrowd, Feed } from "../src/index.ts";
import { blocksIn, page, rowsUnder, section, wordsIn } from "./pages.ts";

const frames = page("frames");
const example = section(frames, "## A worked example");

function yard(night: boolean, cells: number[], ants: number[][]) {
  const crowd = emptyCrowd(ants.length);
  for (const [id, x, y, look] of ants) addMember(crowd, id, id, x, y, look);
  const ground = { width: 4, height: 2, cells: Uint8Array.from(cells) };
  return { facts: { day: 1, night }, grids: { ground }, crowds: { ants: crowd }, events: [] };
}

test("the frames in docs/frames.md are what a feed sends for the yard that it describes", () => {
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
  const sent = [feed.keyframe(), feed.diff(yard(true, [0, 0, 0, 0, 0, 2, 1, 0], after), 3)];
  expect(blocksIn(frames, "json").map((json) => JSON.parse(json))).toEqual([...sent, feed.keyframe()]);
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
  const table = section(frames, "## Steps");
  const [, ...listed] = [...table.matchAll(/`([01]+)`/g)].map(([, bits]) => bits);
  expect(listed).toEqual([0, 1, 2, 3, 7, 6, 5, 4].map((eighths) => TURNS[eighths]));
});

test("it gives the step of every heading", () => {
  const steps = rowsUnder(frames, "Heading").map(([, ...cells]) => cells.map(Number));
  expect(steps).toEqual([[...ACROSS], [...DOWN]]);
});

test("its numbers are spelt with the bytes and digits that it says", () => {
  const rows = rowsUnder(frames, "Number", "String");
  expect(rows).toHaveLength(5);
  for (const [number, string, bytes, digits] of rows) {
    const [text] = wordsIn(string);
    const codes = [...Buffer.from(text)];
    expect(new DigitReader(text).number()).toBe(Number(number));
    expect([codes.join(" "), codes.map((code) => DIGITS[code]).join(" ")]).toEqual([bytes, digits]);
  }
});
