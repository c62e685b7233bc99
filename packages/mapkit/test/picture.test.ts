import { decode } from "fast-png";
import { expect, test } from "vitest";
import { checkMap, drawSurface } from "../src/index.ts";
import { pngOf } from "../src/picture/png.ts";

test("each thing is drawn in its place, in a colour of its own", () => {
  const rows = Array(20).fill([",", ".", "#", "~"].map((symbol) => symbol.repeat(10)).join(""));
  const food = [{ x: 15, y: 3, amount: 400, kind: "fruit" }];
  const { map } = checkMap({
    surface: { rows, food },
    colonies: [
      { x: 5, y: 15, player: "a" },
      { x: 15, y: 15 },
    ],
  });
  const { width, height, data } = decode(pngOf(drawSurface(map, 400)));
  const strongestAt = (x, y) => {
    const [red, green, blue] = data.subarray((y * 10 * width + x * 10) * 4);
    if (Math.max(red, green, blue) - Math.min(red, green, blue) < 20) return "grey";
    return ["red", "green", "blue"][[red, green, blue].indexOf(Math.max(red, green, blue))];
  };
  expect([width, height]).toEqual([400, 200]);
  expect([5, 15, 25, 35].map((x) => strongestAt(x, 9))).toEqual(["green", "red", "grey", "blue"]);
  expect([strongestAt(7, 15), strongestAt(17, 15)]).toEqual(["red", "blue"]);
  expect(data[(35 * width + 155) * 4 + 1]).toBeLessThan(70);
});
