import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { CannotGenerate, checkMap, generateMap, MAP_STYLES, readMap, writeMap } from "../src/index.ts";

/** Steps from side to side over ground and grass, worked out apart from the generator's own walking. */
function stepsFrom(rows: string[], start: { x: number; y: number }) {
  const steps = rows.map((row) => new Array(row.length).fill(-1));
  const queue = [start];
  steps[start.y][start.x] = 0;
  for (const { x, y } of queue) {
    for (const next of [
      { x: x + 1, y },
      { x: x - 1, y },
      { x, y: y + 1 },
      { x, y: y - 1 },
    ]) {
      if (steps[next.y]?.[next.x] !== -1 || "#~".includes(rows[next.y][next.x])) continue;
      steps[next.y][next.x] = steps[y][x] + 1;
      queue.push(next);
    }
  }
  return { steps, reached: queue.length };
}

test.each(MAP_STYLES.flatMap((style) => [1, 3, 6].map((players) => ({ style, players }))))(
  "$style for $players is clean, and all its open ground is joined",
  (request) => {
    const source = generateMap({ ...request, seed: 7, width: 128, height: 117 });
    const { errors, warnings, map } = readMap(writeMap(source));
    expect([...errors, ...warnings]).toEqual([]);
    expect(map).toEqual(checkMap(source).map);
    expect(map).toMatchObject({
      mode: request.players > 1 ? "versus" : "sandbox",
      surface: { width: 128, height: 117 },
    });
    expect(new Set(map.colonies.map(({ player }) => player)).size).toBe(request.players);
    const { rows } = map.surface;
    expect(stepsFrom(rows, map.colonies[0]).reached).toBe(rows.join("").replace(/[#~]/g, "").length);
  },
);

test.each([
  { style: "islands", players: 2 },
  { style: "maze", players: 4, width: 121, height: 100 },
  { style: "meadow", players: 4, width: 100, height: 100 },
  { style: "desert", players: 8, width: 129, height: 129 },
])("on $style for $players, every start has the very same walks to food", (request) => {
  const { surface, colonies } = generateMap(request);
  const walks = colonies.map((home) => {
    const { steps } = stepsFrom(surface.rows, home);
    return surface.food.map(({ x, y, amount }) => `${amount} at ${steps[y][x]}`).sort();
  });
  expect(walks[0].length).toBeGreaterThan(3 * request.players);
  expect(walks).toEqual(walks.map(() => walks[0]));
});

test.each(MAP_STYLES)("a seed of %s always gives its own map", (style) => {
  const [first, second] = [1, 2].map((seed) =>
    generateMap({ players: 3, style, seed, width: 96, height: 96 }),
  );
  expect(second.surface.rows).not.toEqual(first.surface.rows);
  // People pass seeds around, so a change to what one gives should be made on purpose.
  expect(createHash("sha256").update(writeMap(first)).digest("hex").slice(0, 12)).toMatchSnapshot();
});

test.each([
  [{ players: 0 }, "The number of players cannot be 0. Use a whole number from 1 to 16."],
  [{ players: 17 }, "from 1 to 16"],
  [{ players: 2.5 }, "cannot be 2.5"],
  [{ players: 2, seed: -1 }, "The seed cannot be -1"],
  [{ players: 2, style: "tundra" }, 'There is no style "tundra". Use one of meadow, maze, islands, desert.'],
  [{ players: 16, width: 100, height: 300 }, "Make each side at least 192, or have fewer players."],
  [{ players: 2, width: 1025 }, "The width cannot be 1025"],
  [{ players: 2, height: Number.NaN }, "The height cannot be NaN"],
])("%j is refused", (request, message) => {
  expect(() => generateMap(request)).toThrow(CannotGenerate);
  expect(() => generateMap(request)).toThrow(message);
});
