import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { imported } from "./draw.ts";

const DATA = process.env.FORMICARY_TEST_DATA;
const KINDS = ["grass", "rock", "water"];

/** The set's notes say that each of these holds the ids 1 to 48, and the plain one shows them in reading order. */
const BLOCKS = [
  "all_layer_types",
  "b64",
  "b64_gzip",
  "b64_zlib",
  "b64_zstd",
  "infinite_map",
  "infinite_map_b64",
].map((name) => `layer_tests/${name}`);
const OTHER = "map_tests/external_tileset_dif_dir";

const read = (...path: string[]) => readFileSync(join(DATA ?? "", "tiled", ...path), "utf8");
const beside = (folder: string) => (path: string) => read(folder, path);

/** Stands in for the map's tileset, and gives each tile id a class. */
const classing = (classOf: (id: number) => string) => () =>
  JSON.stringify({
    type: "tileset",
    tiles: Array.from({ length: 48 }, (_, id) => ({ id, type: classOf(id + 1) })),
  });

describe.skipIf(!DATA)("maps that Tiled saved (set FORMICARY_TEST_DATA to run)", () => {
  test("none is missing from these tests", () => {
    const maps = readdirSync(join(DATA ?? "", "tiled"), { recursive: true, encoding: "utf8" });
    expect(maps.filter((path) => path.endsWith("map.json")).sort()).toEqual(
      [...BLOCKS, OTHER].map((folder) => join(folder, "map.json")).sort(),
    );
  });

  test.each(BLOCKS)("%s has every tile in its place", (folder) => {
    // Each import shows one digit, in base three, of the id on every cell.
    const ids = Array(48).fill(1);
    for (const unit of [1, 3, 9, 27]) {
      const readLinked = classing((id) => KINDS[Math.floor((id - 1) / unit) % 3]);
      const { surface } = imported(read(folder, "map.json"), { readLinked }).map;
      expect(surface).toMatchObject({ width: 8, height: 6 });
      for (const [cell, symbol] of [...(surface.rows ?? []).join("")].entries())
        ids[cell] += unit * ",#~".indexOf(symbol);
    }
    expect(ids).toEqual(ids.map((_, cell) => cell + 1));
  });

  test.each(BLOCKS)("%s takes --layer, with or without its tileset", (folder) => {
    const layers = [{ name: "Tile Layer 1", meaning: "grass" }] as const;
    const whole = imported(read(folder, "map.json"), { layers, readLinked: beside(folder) });
    expect(whole.cells).toBe(Array(6).fill(",,,,,,,,").join("|"));
    expect(imported(read(folder, "map.json"), { layers })).toEqual(whole);
  });

  test.each(BLOCKS.slice(0, 5))("%s has its rectangle on the cells whose centres it holds", (folder) => {
    // It runs from 46.3 to 115.7 pixels across and from 39 to 91.7 down, on tiles of 32.
    const layers = [{ name: "Object Layer 1", meaning: "rock" }] as const;
    const { cells, warnings } = imported(read(folder, "map.json"), { layers, readLinked: beside(folder) });
    expect(cells).toBe("........|.###....|.###....|........|........|........");
    expect(warnings).toContain('Left out the image layer "Image Layer 1".');
    expect(warnings).toContainEqual(
      expect.stringContaining('Left out the layer "Tile Layer 1", with 48 tiles'),
    );
  });

  test("a tileset in another folder", () => {
    // Unpacked apart from the importer, the layer has the ids 4, 3, 2, 1 and then 44 zeros.
    const [text, colonies, rest] = [read(OTHER, "map.json"), [{ x: 0, y: 5 }], "|........".repeat(5)];
    const layers = [{ name: "Layer 1", meaning: "water" }] as const;
    const { cells, warnings } = imported(text, { layers, colonies, readLinked: beside(OTHER) });
    expect(cells).toBe(`~~~~....${rest}`);
    expect(warnings).toEqual([expect.stringMatching(/custom properties.*"bool property".*"int property"/)]);
    expect(imported(text, { colonies, readLinked: classing((id) => KINDS[id - 1] ?? "") }).cells).toBe(
      `.~#,....${rest}`,
    );
  });
});
