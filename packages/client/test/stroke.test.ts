import fc from "fast-check";
import { expect, it } from "vitest";
import { Stroke } from "../src/colony/tools/stroke.ts";

const BOUNDS = { width: 40, height: 30 };
const spot = fc.record({
  x: fc.double({ min: 0, max: 39.9, noNaN: true }),
  y: fc.double({ min: 0, max: 29.9, noNaN: true }),
});

it("joins every point of a stroke side to side, however far apart they are", () => {
  fc.assert(
    fc.property(spot, fc.array(spot, { maxLength: 6 }), (start, path) => {
      const stroke = new Stroke(BOUNDS, 0.5, start);
      for (const next of path) stroke.extendTo(next);
      const { cells } = stroke;
      cells.slice(1).forEach(({ x, y }, place) => {
        const earlier = cells.slice(0, place + 1);
        expect(earlier.some((cell) => Math.abs(cell.x - x) + Math.abs(cell.y - y) === 1)).toBe(true);
      });
      for (const { x, y } of path) expect(cells).toContainEqual({ x: Math.trunc(x), y: Math.trunc(y) });
    }),
    { seed: 1 },
  );
});

it("keeps only the part of a stroke that is in the nest", () => {
  const stroke = new Stroke(BOUNDS, 1.5, { x: 0.5, y: -8 });
  expect(stroke.cells).toEqual([]);
  stroke.extendTo({ x: 0.5, y: -0.5 });
  expect(stroke.cells).toEqual([
    { x: 0, y: 0 },
    { x: 1, y: 0 },
  ]);
});
