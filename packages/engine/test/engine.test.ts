import fc from "fast-check";
import { expect, test } from "vitest";
import {
  addRow,
  below,
  burrow,
  column,
  copyState,
  createTable,
  flood,
  hashOf,
  lens,
  removeRows,
  seededRandom,
} from "../src/index.ts";

test("a table keeps its rows in order through growth and removal, and new rows start at zero", () => {
  const property = fc.property(fc.array(fc.boolean(), { maxLength: 300, size: "max" }), (removed) => {
    const table = createTable({ value: column(Int32Array) });
    removed.forEach((_, place) => {
      const row = addRow(table);
      table.value[row] = place + 1;
    });
    removeRows(
      table,
      [...removed.keys()].filter((row) => removed[row]),
    );
    addRow(table);
    const kept = [...removed.keys()].filter((row) => !removed[row]).map((row) => row + 1);
    expect([...table.value.slice(0, table.count)]).toEqual([...kept, 0]);
  });
  fc.assert(property, { seed: 1 });
});

test("the generator gives xoshiro128**'s sequence", () => {
  const random = Uint32Array.of(1, 2, 3, 4);
  // The first outputs for this state are 11520, 0, 5927040 and 70819200; the two lowest bits are dropped.
  expect([0, 1, 2, 3].map(() => below(random, 2 ** 30))).toEqual([2880, 0, 1481760, 17704800]);
});

test("seeds and streams each give their own even sequence", () => {
  const draws = (seed, stream) => {
    const random = seededRandom(seed, stream);
    return Array.from({ length: 6000 }, () => below(random, 6));
  };
  expect(new Set([draws(0, 0), draws(1, 0), draws(0, 1)].map(String)).size).toBe(3);
  for (let face = 0; face < 6; face++)
    expect(Math.abs(draws(0, 0).filter((draw) => draw === face).length - 1000)).toBeLessThan(100);
});

test("a hash ignores the order of fields, and nothing else", () => {
  expect(hashOf({ a: 1, b: [2], c: undefined })).toBe(hashOf({ b: [2], a: 1 }));
  const different = [
    { a: 1 },
    { a: "1" },
    { b: 1 },
    [[1], 2],
    [1, [2]],
    Uint8Array.of(1, 0),
    Uint8Array.of(1),
    new Map([[1, 2]]),
    new Map([[2, 1]]),
  ];
  expect(new Set(different.map(hashOf)).size).toBe(different.length);
});

test("a copy of state shares nothing, and leaves caches out", () => {
  const state = { rooms: new Map([[1, { cells: Uint8Array.of(7), cache: 3 }]]) };
  const copy = copyState(state);
  state.rooms.get(1).cells[0] = 8;
  expect(copy).toEqual({ rooms: new Map([[1, { cells: Uint8Array.of(7) }]]) });
});

test("lenses and burrows are in one piece, side to side", () => {
  const size = { width: 100, height: 100 };
  const point = fc.record({ x: fc.integer({ min: 30, max: 70 }), y: fc.integer({ min: 30, max: 70 }) });
  const property = fc.property(
    point,
    point,
    fc.nat(),
    fc.integer({ min: 1, max: 120 }),
    (from, to, seed, count) => {
      for (const shape of [lens(to, count, seed), burrow(from, to, seed)]) {
        const cells = new Set(shape.map(({ x, y }) => y * 100 + x));
        expect(shape).toContainEqual(to);
        expect(flood(size, [to.y * 100 + to.x], (cell) => cells.has(cell)).length).toBe(cells.size);
      }
    },
  );
  fc.assert(property, { seed: 1 });
});
