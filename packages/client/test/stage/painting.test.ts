import { groundOfRows, NEST_SYMBOLS } from "@formicary/protocol/colony";
import fc from "fast-check";
import { expect, test } from "vitest";
import { changedBoxes } from "../../src/stage/changes.ts";
import { footholdAt } from "../../src/stage/nest/foothold.ts";
import { SEEDS_IN_A_CELL, seedsOf } from "../../src/stage/nest/stores.ts";
import { EDGE, type Field, shapeOf } from "../../src/stage/paint/field.ts";
import { loopsRound } from "../../src/stage/paint/outline.ts";
import { rimRound } from "../../src/stage/paint/rim.ts";

const gridOf = (...rows: string[]) => ({
  width: rows[0].length,
  height: rows.length,
  cells: groundOfRows(rows, NEST_SYMBOLS),
});
const valueAt = (field: Field, column: number, row: number) => field.at({ column, row, x: 0, y: 0 });

test("smoothing keeps every cell on its own side of an outline", () => {
  const thinWall = ["%%%%%%%%%%%", "%.%%%.....%", "%%%%%%%%%.%", "%.........%", "%%%%%..%..%", "%%%%%.....%"];
  const anyRows = fc.array(fc.stringMatching(/^[.%]{11}$/), { minLength: 6, maxLength: 10 });
  fc.assert(
    fc.property(anyRows, (rows) => {
      const shape = shapeOf({ left: 0, top: 0, side: 16, pixels: 80 }, (x, y) => rows[y]?.[x] === ".");
      const drawn = rows.map((row, y) =>
        [...row].map((_, x) => (valueAt(shape, x * 5 + 2, y * 5 + 2) > EDGE ? "." : "%")).join(""),
      );
      expect(drawn).toEqual(rows);
    }),
    { seed: 1, examples: [[thinWall]] },
  );
});

test("patches that overlap agree, so chunks meet without a seam", () => {
  const holds = (x: number, y: number) => (x * 7 + y * 3) % 5 < 2;
  const left = shapeOf({ left: 0, top: 0, side: 8, pixels: 32 }, holds);
  const right = shapeOf({ left: 7, top: 0, side: 8, pixels: 32 }, holds);
  for (let row = 0; row < 32; row++) {
    expect(valueAt(left, 28, row)).toBeCloseTo(valueAt(right, 0, row));
    expect(valueAt(left, 31, row)).toBeCloseTo(valueAt(right, 3, row));
  }
});

test("only the neighbourhood of a changed cell is painted again", () => {
  const before = { width: 96, height: 64, cells: new Uint8Array(96 * 64) };
  const after = { ...before, cells: before.cells.slice() };
  expect(changedBoxes(before, after, 2)).toEqual([]);
  after.cells[21 * 96 + 50] = 1;
  expect(changedBoxes(before, after, 2)).toEqual([{ left: 46, top: 18, right: 54, bottom: 26 }]);
});

test("a ring has two outlines, and cells that meet at a corner share one", () => {
  const ring = [0, 1, 2, 3, 5, 6, 7, 8].map((cell) => ({ x: cell % 3, y: Math.floor(cell / 3) }));
  expect(loopsRound(ring).map((loop) => loop.length)).toEqual([12, 4]);
  expect(loopsRound([0, 1].map((step) => ({ x: step, y: step }))).map((loop) => loop.length)).toEqual([8]);
});

test("a store fills from its floor, and its neighbour stays empty", () => {
  const room = { id: 1, kind: "store", x: 1, y: 0, cells: 6, holds: 55, capacity: 80, workers: 0 } as const;
  const { cells } = seedsOf(gridOf("SSS%S", "SSS%S"), [room]);
  expect([...cells].map((seeds) => seeds / SEEDS_IN_A_CELL)).toEqual([0, 0, 0, 0, 0, 1, 1, 1, 0, 0]);
});

test("ants stand above the seeds and the brood, and in their own cells elsewhere", () => {
  const ground = gridOf("S.", "SN", "SN", "SN");
  const seeds = { width: 2, height: 4, cells: Uint8Array.of(0, 0, 7, 0, 7, 0, 7, 0) };
  expect(footholdAt(ground, seeds, [], 0, 3).y).toBeCloseTo(0.8);
  expect(footholdAt(ground, seeds, [], 0, 0)).toEqual({ x: 0.5, y: 0.5 });
  expect(footholdAt(ground, seeds, [], 1, 3).y).toBeCloseTo(2.2);
});

test("rings that touch run together, and one that is surrounded is not drawn", () => {
  const turnsOf = (...spots: [number, number][]) =>
    rimRound(
      spots.map(([x, y]) => ({ x, y })),
      1,
    ).reduce((sum, { from, to }) => sum + (to - from) / Math.PI / 2, 0);
  expect(turnsOf([5, 5], [9, 5])).toBeCloseTo(2);
  expect(turnsOf([5, 5], [6, 5])).toBeCloseTo(4 / 3);
  expect(turnsOf([5, 5], [5, 5])).toBeCloseTo(1);
  const cross: [number, number][] = [
    [4, 5],
    [6, 5],
    [5, 4],
    [5, 6],
  ];
  expect(turnsOf([5, 5], ...cross)).toBeCloseTo(turnsOf(...cross));
});
