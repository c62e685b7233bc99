import { expect, test } from "vitest";
import { Film } from "../../src/stage/ants/film.ts";
import { runsOf } from "../../src/stage/ants/stamps.ts";
import { bearing } from "../../src/stage/paint/blend.ts";

const solid = (shade: number) => (0xff000000 | shade) >> 0;
const square = (shade: number) => ({
  ...runsOf(new Uint32Array(4).fill(solid(shade)), 1),
  headX: 1,
  headY: 0,
});
const rowsOf = ({ pixels, width, height }: Film) =>
  Array.from({ length: height }, (_, y) =>
    pixels
      .subarray(y * width, (y + 1) * width)
      .map((pixel) => pixel & 0xff)
      .join(""),
  );

test("a stamp at an edge is cut off there, and does not wrap round", () => {
  const film = new Film(4, 4);
  film.stamp(0, 1, square(1));
  film.stamp(4, 4, square(2));
  film.stamp(-9, 2, square(3));
  expect(rowsOf(film)).toEqual(["1000", "1000", "0000", "0002"]);
});

test("the ant who is drawn first stays in front", () => {
  const film = new Film(4, 3);
  film.stamp(1, 1, square(1));
  film.stamp(2, 2, square(2));
  expect(rowsOf(film)).toEqual(["1100", "1120", "0220"]);
});

test("a bearing is within a quarter of a degree", () => {
  for (let degrees = -179; degrees < 180; degrees++) {
    const angle = (degrees * Math.PI) / 180;
    expect(Math.abs(bearing(Math.cos(angle), Math.sin(angle)) - angle)).toBeLessThan(Math.PI / 720);
  }
});
