import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Ground } from "@formicary/protocol/colony";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Field, UNREACHABLE } from "../src/space/distance-field.ts";
import { firstOf, stepsOf, stridesFor } from "../src/space/steps.ts";
import { addSurfacePile, createSurface, removeSurfacePile, withSurfaceCache } from "../src/state/surface.ts";
import { setGround } from "../src/state/terrain.ts";
import { antsOf, colony, report, run, send } from "./rig.ts";

const DATA = process.env.FORMICARY_TEST_DATA;
const BENCHMARKS = [
  ["random-32-32-10.map", "random-32-32-10-random-1.scen"],
  ["Boston_0_256.map", "Boston_0_256.map.scen"],
  ["64room_005.map", "64room_005.map.scen"],
];
/** A field over the largest map takes a while, so a spread of its routes stands for the rest. */
const MOST_ROUTES = process.env.FORMICARY_ALL_ROUTES ? Number.POSITIVE_INFINITY : 120;

function load(mapFile, routeFile) {
  const lines = (file) =>
    readFileSync(join(DATA, "movingai", file), "utf8")
      .split(/\r?\n/)
      .filter(Boolean);
  const rows = lines(mapFile)
    .slice(4)
    .map((row) => row.replace(/[^.]/g, "#"));
  const routes = lines(routeFile)
    .slice(1)
    .map((line) => line.split(/\s+/).slice(4).map(Number));
  return { rows, routes };
}

function lengthOf(path, rows) {
  let length = 0;
  path.slice(1).forEach(({ x, y }, place) => {
    const last = path[place];
    const isLegal =
      Math.max(Math.abs(x - last.x), Math.abs(y - last.y)) === 1 &&
      rows[y][x] + rows[y][last.x] + rows[last.y][x] === "...";
    if (!isLegal) throw new Error(`The step from ${last.x}, ${last.y} to ${x}, ${y} jumps or cuts a corner`);
    length += Math.hypot(x - last.x, y - last.y);
  });
  return length;
}

describe.skipIf(!DATA).each(BENCHMARKS)("on %s (set FORMICARY_TEST_DATA to run)", (mapFile, routeFile) => {
  test("routes are within 1% of the published lengths, and cut no corner", { timeout: 900_000 }, () => {
    const { rows, routes } = load(mapFile, routeFile);
    const width = rows[0].length;
    const ground = Uint8Array.from(rows.join(""), (symbol) => (symbol === "." ? Ground.Earth : Ground.Rock));
    const steps = stepsOf({ width, height: rows.length }, ground);
    const stride = Math.max(1, Math.ceil(routes.length / MOST_ROUTES));
    expect(routes.length).toBeGreaterThan(100);
    for (const [fromX, fromY, toX, toY, optimal] of routes.filter((_, place) => place % stride === 0)) {
      const field = new Field(steps, [toY * width + toX]);
      const path = [fromY * width + fromX];
      while (field.at(path.at(-1)) > 0)
        path.push(path.at(-1) + steps.offsets[firstOf(field.downhill(path.at(-1)))]);
      const length = lengthOf(
        path.map((cell) => ({ x: cell % width, y: Math.floor(cell / width) })),
        rows,
      );
      expect(Math.abs(length - optimal)).toBeLessThanOrEqual(optimal * 0.01);
    }
  });

  test("an ordered ant really walks the longest of them", () => {
    const { rows, routes } = load(mapFile, routeFile);
    const [x, y, toX, toY, optimal] = routes.reduce((longest, route) =>
      route[4] > longest[4] ? route : longest,
    );
    const match = colony({ surface: { rows }, x, y, ants: { childcare: 1 }, timelines: { hunger: 0 } });
    const [{ id }] = antsOf(match);
    send(match, { type: "order", ants: [id], order: "go", x: toX, y: toY });
    const path = [];
    run(match, 400, () => {
      const { place } = report(match, id);
      if (place.nest === undefined && (place.x !== path.at(-1)?.x || place.y !== path.at(-1)?.y))
        path.push(place);
      return place.nest === undefined && place.x === toX && place.y === toY;
    });
    expect(path.at(-1)).toEqual({ x: toX, y: toY });
    expect(Math.abs(lengthOf(path, rows) - optimal)).toBeLessThanOrEqual(optimal * 0.01);
  });
});

describe("a cache follows from the state alone", () => {
  const size = { width: 12, height: 9 };
  const cell = fc.integer({ min: 0, max: 107 });
  const ground = fc.array(fc.constantFrom(Ground.Rock, Ground.Earth, Ground.Earth), {
    minLength: 108,
    maxLength: 108,
  });

  /** Relaxes every step until nothing changes. */
  function plainDistances({ exits, offsets }, goals) {
    const strides = Array.from(exits, (_, each) => (goals.includes(each) ? 0 : UNREACHABLE));
    for (let before = ""; before !== strides.join(); ) {
      before = strides.join();
      exits.forEach((open, each) => {
        for (let direction = 0; direction < 8; direction++) {
          if (!(open & (1 << direction))) continue;
          strides[each] = Math.min(strides[each], strides[each + offsets[direction]] + stridesFor(direction));
        }
      });
    }
    return strides;
  }

  test("a field answers as a whole new one would, however little of it was asked for between digs", () => {
    const turns = fc.array(fc.tuple(fc.constantFrom("dig", "dig", "ask", "ask", "aim"), cell), {
      maxLength: 40,
      size: "max",
    });
    const property = fc.property(
      ground,
      fc.array(cell, { maxLength: 3 }),
      turns,
      (cells, [...goals], taken) => {
        const space = createSurface(size, Uint8Array.from(cells));
        const field = new Field(space.cache, goals);
        space.cache.fields.set(0, field);
        const check = (asked) => {
          field.mend();
          const steps = stepsOf(size, space.ground);
          const strides = plainDistances(steps, goals);
          for (const each of asked) {
            const ways = (suits) =>
              [...steps.offsets].reduce(
                (bits, offset, way) =>
                  bits | (steps.exits[each] & (suits(strides[each + offset], way) << way)),
                0,
              );
            expect([field.downhill(each), field.uphill(each), field.at(each)]).toEqual([
              ways((there, way) => there + stridesFor(way) === strides[each]),
              ways((there) => there > strides[each]),
              strides[each],
            ]);
          }
        };
        for (const [turn, each] of taken) {
          if (turn === "dig") setGround(space, each, Ground.Earth);
          if (turn === "aim") field.addGoals([each]);
          if (turn === "aim") goals.push(each);
          // Asking about rock would spread it everywhere.
          if (turn === "ask" && space.ground[each] === Ground.Earth) check([each]);
        }
        check(cells.keys());
      },
    );
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  test("the smell of piles that come and go equals the smell of those that are left", () => {
    const property = fc.property(ground, fc.array(cell, { maxLength: 60, size: "max" }), (cells, toggled) => {
      const surface = createSurface(size, Uint8Array.from(cells));
      for (const each of toggled) {
        if (surface.piles.has(each)) removeSurfacePile(surface, each);
        else addSurfacePile(surface, { cell: each });
      }
      expect(surface.cache.smell).toEqual(withSurfaceCache(surface).cache.smell);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
