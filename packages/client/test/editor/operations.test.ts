import { checkMap } from "@formicary/mapkit";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { blankMap } from "../../src/editor/map/blank.ts";
import { entrancesOf, flipped, MIRRORS } from "../../src/editor/map/mirror.ts";
import { painted, withDrawnNest, withStarterNest } from "../../src/editor/map/painting.ts";
import { resized } from "../../src/editor/map/resizing.ts";
import { rowsOf } from "../../src/editor/map/space.ts";
import {
  areaOf,
  boxSpans,
  lineSpans,
  ovalSpans,
  paintedRows,
  patchSpans,
} from "../../src/editor/map/spans.ts";
import { symmetric } from "../../src/editor/map/symmetry.ts";
import { handedTo, inTeam } from "../../src/editor/map/teams.ts";
import { added, changed, colonyRef, removed } from "../../src/editor/map/things.ts";

const { none, across, quarters } = MIRRORS;
const PILES = { space: "surface", sort: "pile" };
const SEEDED = { seed: 1, numRuns: 60 };
const at = (x, y) => ({ x, y });
const spot = (least, most) =>
  fc.record({ x: fc.integer({ min: least, max: most }), y: fc.integer({ min: least, max: most }) });
const bare = (width, height) => Array(height).fill(".".repeat(width));
const mapOf = (source) => checkMap(source).map;
const places = (things) => things.map(({ x, y }) => [x, y]);

describe("shapes", () => {
  it("paints a box and an oval, cut off at the edges", () => {
    expect(paintedRows(bare(4, 3), boxSpans(at(9, 1), at(2, -5)), "#")).toEqual(["..##", "..##", "...."]);
    expect(paintedRows(bare(4, 1), boxSpans(at(-9, 0), at(-2, 0)), "#")).toEqual(["...."]);
    expect(paintedRows(bare(7, 5), ovalSpans(at(0, 0), at(6, 4)), "~")).toEqual([
      ".~~~~~.",
      "~~~~~~~",
      "~~~~~~~",
      "~~~~~~~",
      ".~~~~~.",
    ]);
  });

  it("draws a line that an ant can walk from end to end", () => {
    const walkable = fc.property(spot(0, 19), spot(0, 19), (from, to) => {
      const rows = paintedRows(bare(20, 20), lineSpans(from, to, 1), ",");
      expect([rows[from.y][from.x], rows[to.y][to.x]]).toEqual([",", ","]);
      expect(areaOf(patchSpans(rows, from))).toBe(Math.abs(to.x - from.x) + Math.abs(to.y - from.y) + 1);
    });
    fc.assert(walkable, SEEDED);
  });

  it("fills round corners, but not through a diagonal wall", () => {
    const rows = [".#..#.", ".#.#..", "...#.."];
    expect(paintedRows(rows, patchSpans(rows, at(0, 0)), "~")).toEqual(["~#~~#.", "~#~#..", "~~~#.."]);
    expect(areaOf(patchSpans(bare(1024, 1024), at(5, 5)))).toBe(1024 * 1024);
  });

  it("makes no new map of a stroke that changes nothing", () => {
    const map = blankMap();
    expect(painted(map, "surface", boxSpans(at(0, 0), at(5, 5)), ".", quarters)).toBe(map);
  });
});

describe("mirrors", () => {
  const mirror = fc.constantFrom(...Object.values(MIRRORS).slice(1));
  const size = fc.record({
    width: fc.integer({ min: 12, max: 17 }),
    height: fc.integer({ min: 12, max: 17 }),
  });

  function expectSymmetric(map, { flips }) {
    const rows = rowsOf(map, "surface");
    for (const flip of flips) {
      const turned = rows.map((row) => (flip.x ? [...row].reverse().join("") : row));
      expect(flip.y ? turned.reverse() : turned).toEqual(rows);
      for (const things of [map.colonies, map.surface.food]) {
        expect(places(things.map((thing) => flipped(thing, flip, map.surface))).sort()).toEqual(
          places(things).sort(),
        );
      }
    }
  }

  it("makes any map symmetric, and keeps it so through painting and placing", () => {
    const fair = fc.property(
      mirror,
      size,
      spot(-3, 20),
      spot(-3, 20),
      spot(0, 11),
      (mirror, size, from, to, site) => {
        let map = symmetric(painted(blankMap(size), "surface", lineSpans(from, to, 2), "#", none), mirror, 0);
        expect(map.colonies).toHaveLength(mirror.flips.length + 1);
        expectSymmetric(map, mirror);
        map = painted(map, "surface", ovalSpans(from, site), "~", mirror);
        map = added(
          { ...map, surface: { ...map.surface, food: [] } },
          PILES,
          { ...site, amount: 9, kind: "seeds" },
          mirror,
        );
        expectSymmetric(map, mirror);
      },
    );
    fc.assert(fair, SEEDED);
  });

  it("moves, changes and deletes twins together, and leaves them their names", () => {
    const map = symmetric(blankMap({ width: 40, height: 20 }), across, 0);
    const moved = changed(map, colonyRef(0), { x: 3, brood: 9 }, across);
    expect(moved.colonies.map(({ x, brood, player }) => [x, brood, player])).toEqual([
      [3, 9, "red"],
      [36, 9, "blue"],
    ]);
    expect(removed(moved, { ...PILES, place: 1 }, across).surface.food).toEqual([]);
    expect(removed(moved, { ...PILES, place: 1 }, none).surface.food).toHaveLength(1);
  });

  it("puts one thing on the mirror's own line", () => {
    const map = mapOf({ surface: { width: 9, height: 9, food: [] }, colonies: [at(1, 1)] });
    expect(
      places(added(map, PILES, { ...at(4, 2), amount: 1, kind: "seeds" }, quarters).surface.food),
    ).toEqual([
      [4, 2],
      [4, 6],
    ]);
  });

  it("flips a nest with two entrances, so that both open in the mirror", () => {
    const nest = { rows: ["E%%E%%", "....QS", "N%%%%%"] };
    const map = symmetric(
      mapOf({ surface: { width: 20, height: 9 }, colonies: [{ x: 2, y: 4, nest }] }),
      across,
      0,
    );
    const openings = map.colonies.map((colony) =>
      entrancesOf(colony).map(({ x }, _, [first]) => colony.x + x - first.x),
    );
    expect(openings).toEqual([
      [2, 5],
      [14, 17],
    ]);
    expect(checkMap(map).errors).toEqual([]);
  });
});

describe("nests", () => {
  it.each([
    {},
    { ants: { explorer: 900 }, food: 3000, brood: 200 },
    { nest: { width: 16, height: 12 } },
    { nest: { buried: [at(48, 6), at(56, 3)] } },
  ])("draws a nest with nothing wrong for the colony %j", (colony) => {
    const drawn = withDrawnNest(mapOf({ colonies: [{ ...at(20, 20), ...colony }] }), 0, none);
    expect(drawn.colonies[0].nest.rows).toBeDefined();
    expect(checkMap(drawn)).toMatchObject({ errors: [], warnings: [] });
  });

  it("keeps a drawn nest's stock when it becomes a starter nest", () => {
    const nest = { rows: ["ESSSQN"], stores: [{ x: 1, y: 0, food: 20 }] };
    const map = withStarterNest(mapOf({ colonies: [{ x: 5, y: 5, food: 7, nest }] }), 0, none);
    expect(checkMap(map).map.colonies[0]).toMatchObject({
      food: 27,
      nest: { width: 16, height: 12, stores: [] },
    });
  });
});

it("resizes about an anchor, dropping what falls outside but never a colony", () => {
  const food = [
    { ...at(0, 1), amount: 5 },
    { ...at(3, 1), amount: 6 },
  ];
  const map = mapOf({ surface: { rows: [".,#~", "...."], food }, colonies: [at(0, 0)] });
  const { surface, colonies } = resized(map, "surface", { width: 3, height: 3 }, at(1, 1), none);
  expect(surface).toMatchObject({ rows: ["...", ",#~", "..."], food: [{ x: 2, y: 2, amount: 6 }] });
  expect(places(colonies)).toEqual([[0, 1]]);
});

it("keeps teams true to the players", () => {
  const three = mapOf({ colonies: [at(5, 5), at(25, 5), at(45, 5)] });
  const allied = inTeam(inTeam(three, "red", 0), "gold", 0);
  expect(allied.teams).toEqual([["red", "gold"]]);
  expect(handedTo(allied, 0, "ada").teams).toEqual([["gold", "ada"]]);
  expect(removed(allied, colonyRef(2), none).teams).toEqual([["red"]]);
  expect(inTeam(inTeam(allied, "red", undefined), "gold", undefined).teams).toEqual([]);
});
