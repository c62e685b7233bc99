import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Chunks } from "../../src/stage/chunks.ts";

const gridOf = (value) => ({ width: 64, height: 64, cells: new Uint8Array(64 * 64).fill(value) });

/** Sixteen chunks in view, each of which takes longer to paint than a frame allows. */
function easel() {
  const shows = new Map();
  const chunks = new Chunks(({ left, top, side }, grid) => {
    vi.advanceTimersByTime(20);
    if (side === 16) shows.set(`${left} ${top}`, grid.cells[0]);
    return { width: 192 };
  }, 1);
  const view = { box: { left: 0, top: 0, right: 64, bottom: 64 }, density: 12 };
  const frames = (count, grid) =>
    Array.from({ length: count }, () => {
      vi.advanceTimersByTime(16);
      return chunks.prepare({ ...view, elapsed: 0.016, paintUntil: performance.now() + 6 }, grid);
    });
  const showing = (value) => [...shows.values()].filter((shown) => shown === value).length;
  frames(60, gridOf(0));
  expect(showing(0)).toBe(16);
  return { chunks, frames, showing };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("a change is painted with rests between its chunks", () => {
  const { frames, showing } = easel();
  frames(16, gridOf(1));
  expect(showing(1)).toBe(1);
});

test("a hurried change is painted in every frame, even during a rest, until none of it is left", () => {
  const { chunks, frames, showing } = easel();
  frames(1, gridOf(1));
  chunks.hurry();
  expect(frames(17, gridOf(2))).toEqual([...Array(16).fill(true), false]);
  expect(showing(2)).toBe(16);

  frames(16, gridOf(3));
  expect(showing(3)).toBeLessThan(2);
});
