import type { Grid } from "@formicary/protocol";
import { drawDrupelet, drawSeed } from "../food.ts";
import { chance } from "../paint/noise.ts";
import { densityOf, eachCell, type Patch, penOver } from "../paint/patch.ts";
import { blankPen, type Pen } from "../paint/pen.ts";
import { SEEDS_IN_A_CELL } from "./stores.ts";

/** Seeds at the edge of a heap keep this far inside their cell, clear of the rounded walls. */
const INSET = 0.4;
/** In cells: how far seeds hang over their own. It is a whole number of pixels at the usual densities. */
const OVERHANG = 2 / 3;
const VARIETIES = 24;
const MOST_TILES = 600;

/** The seeds of one cell. They may lie from `from` to `to` across it, and down to `floor`. */
type Tile = [count: number, from: number, to: number, floor: number, variety: number];

/** Paints patches of a grid from `seedsOf`. A hall holds thousands of seeds, so cells share their pictures. */
export function seedPainter(): (patch: Patch, seeds: Grid) => HTMLCanvasElement | undefined {
  const pictures = new Map<string, HTMLCanvasElement>();
  return (patch, { width, height, cells }) => {
    if (pictures.size > MOST_TILES) pictures.clear();
    const density = densityOf(patch);
    const seedsAt = (x: number, y: number): number =>
      x < 0 || x >= width || y < 0 || y >= height ? 0 : cells[y * width + x];
    let pen: Pen | undefined;
    eachCell(patch, 1, (x, y) => {
      if (seedsAt(x, y) === 0) return;
      const tile: Tile = [
        seedsAt(x, y),
        seedsAt(x - 1, y) > 0 ? 0 : INSET,
        seedsAt(x + 1, y) > 0 ? 1 : 1 - INSET,
        seedsAt(x, y + 1) > 0 ? 1 : 1 - INSET / 2,
        Math.floor(chance(x, y, 110) * VARIETIES),
      ];
      const name = `${density} ${tile}`;
      const picture = pictures.get(name) ?? paintTile(tile, density);
      pictures.set(name, picture);
      pen ??= penOver(patch, true);
      pen.drawImage(picture, x - OVERHANG, y - OVERHANG, picture.width / density, picture.height / density);
    });
    return pen?.canvas;
  };
}

function paintTile([count, from, to, floor, variety]: Tile, density: number): HTMLCanvasElement {
  const side = Math.ceil((1 + OVERHANG * 2) * density);
  const pen = blankPen(side, side);
  pen.setTransform(density, 0, 0, density, OVERHANG * density, OVERHANG * density);
  // From far away a few large seeds look the same as many small ones.
  const step = density < 6 ? 3 : 1;
  for (let seed = 0; seed < count; seed += step) {
    const left = from + ((seed * 0.382 + variety / VARIETIES) % 1) * (to - from);
    const top = floor * (1 - (seed + chance(variety, seed, 111)) / SEEDS_IN_A_CELL);
    const kind = chance(variety, seed, 120);
    if (kind < 0.05) drawDrupelet(pen, left, top, 0.21);
    else drawSeed(pen, left, top, 0.3 + step * 0.05, (chance(variety, seed, 130) - 0.5) * 2.2, kind);
  }
  return pen.canvas;
}
