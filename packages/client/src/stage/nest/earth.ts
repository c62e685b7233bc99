import type { Grid } from "@formicary/protocol";
import { Ground, isOpen } from "@formicary/protocol/colony";
import { ramp, rgb } from "../paint/blend.ts";
import { EDGE, fieldOf, shapeOf } from "../paint/field.ts";
import { chance, clouds, grain, noise } from "../paint/noise.ts";
import { cellAt, densityOf, eachCell, type Patch, penOver, shadePixels } from "../paint/patch.ts";
import { fillOval, type Pen } from "../paint/pen.ts";
import { drawPebble, Rocks } from "../rocks.ts";
import { drawGrass, drawRoots } from "./plants.ts";
import { type Hill, skylineAt, TALLEST } from "./skyline.ts";

const HUMUS = rgb("#684326");
const SPOIL = rgb("#96633a");
const SOIL = rgb("#a2703f");
const SAND = rgb("#b88a50");
const CLAY = rgb("#a65a38");
const OLD_CLAY = rgb("#744332");
const DEEPS = rgb("#2c2220");
const WALL = rgb("#1e120b");
const HOLLOW = rgb("#3e2818");
const CHAMBER = rgb("#54341c");
const PLUG = rgb("#8e6c48");

/** Past the grid's edges the strata go on, undug, and an entrance goes on up through its hill. */
function groundAt(grid: Grid, x: number, y: number): Ground {
  const ground = cellAt(grid, x, y);
  if (y >= grid.height) return Ground.Clay;
  if (x < 0 || x >= grid.width) return ground === Ground.Clay ? ground : Ground.Soil;
  if (y >= 0) return ground;
  const beside = (side: number): boolean => cellAt(grid, x + side, 0) === Ground.Entrance;
  return isOpen(ground) && [-1, 0, 1].some(beside) ? Ground.Tunnel : Ground.Soil;
}

/** One patch of a nest from the side: strata, rock and what has been dug. The sky is left clear. */
export function paintEarth(patch: Patch, grid: Grid, hills: readonly Hill[]): HTMLCanvasElement | undefined {
  if (patch.top + patch.side < -TALLEST - 1) return undefined;
  const pen = penOver(patch, patch.top < 0);
  shadeEarth(pen, patch, grid, hills);
  if (densityOf(patch) >= 24) drawGrit(pen, patch, grid);
  if (densityOf(patch) >= 6) drawPebbles(pen, patch, grid);
  drawRoots(pen, patch, (x, y) => groundAt(grid, x, y) <= Ground.Clay);
  drawGrass(pen, patch, hills);
  return pen.canvas;
}

function shadeEarth(pen: Pen, patch: Patch, grid: Grid, hills: readonly Hill[]): void {
  const is =
    (ground: Ground) =>
    (x: number, y: number): boolean =>
      groundAt(grid, x, y) === ground;
  const isDug = (x: number, y: number): boolean => isOpen(groundAt(grid, x, y));
  const soil = fieldOf(patch, (x, y) => Number(is(Ground.Soil)(x, y)), 3);
  const clay = fieldOf(patch, (x, y) => Number(is(Ground.Clay)(x, y)), 3);
  const warp = fieldOf(patch, (x, y) => clouds(x / 22, y / 9));
  const dug = shapeOf(patch, (x, y) => isDug(x, y) || is(Ground.Plug)(x, y));
  const roominess = fieldOf(patch, (x, y) => Number(isDug(x, y)), 3, 0.3);
  const plugs = shapeOf(patch, is(Ground.Plug));
  const rocks = new Rocks(patch, is(Ground.Rock), 0.78);

  const density = densityOf(patch);
  const blur = Math.min(0.2, 0.4 / density);
  const skyline = Array.from({ length: patch.pixels }, (_, column) =>
    skylineAt(hills, patch.left + (column + 0.5) / density),
  );
  // A small drawn nest lies wholly in the light, with the deeps beneath it.
  const floor = Math.max(grid.height, 40);
  shadePixels(pen, patch, (pigment, dot) => {
    const { x, y } = dot;
    const under = y - skyline[dot.column];
    pigment.alpha = ramp(under * density, -0.7, 0.7);
    if (pigment.alpha === 0) return;
    const clod = noise(x * 1.2, y * 1.2);
    const crumb = noise(x * 3.6, y * 4.4);
    const speck = grain(Math.floor(x * density), Math.floor(y * density));
    const depth = y + warp.at(dot) * 2.4 + clod * 0.2 + crumb * 0.15;
    const bed = noise(x * 0.012, depth * 0.13);
    const hardness = clay.empty ? 0 : clay.at(dot) / (clay.at(dot) + soil.at(dot) + 0.001);
    const clayey = ramp(hardness + clod * 0.07 + crumb * 0.07, 0.4, 0.6);
    pigment.set(SOIL);
    pigment.add(SAND, ramp(bed, -0.2, 0.1) * 0.6 + ramp(depth, 6, 24) * 0.3);
    pigment.add(CLAY, clayey);
    pigment.add(OLD_CLAY, clayey * (ramp(depth / floor, 0.72, 0.745) * 0.7 + ramp(bed, 0, 0.2) * 0.15));
    if (y < 8) {
      pigment.add(HUMUS, (1 - ramp(depth, 1.5, 4.5)) * 0.8);
      pigment.add(SPOIL, 1 - ramp(y + clod * 0.3, -1.4, 0));
    }
    pigment.light(1 + noise(x * 0.15, depth * 1.7) * 0.03 + clod * 0.022 + crumb * 0.04 + speck * 0.04);
    rocks.shade(pigment, dot);
    pigment.add(DEEPS, ramp(depth / floor, 0.55, 1.25) * 0.8);

    const room = roominess.at(dot);
    if (room > 0.01 || !plugs.empty) {
      const open = dug.at(dot) * 1.15 + clod * 0.04 + crumb * 0.025;
      const hollow = ramp(open, EDGE - blur, EDGE + blur);
      pigment.light(1 - ramp(open + room * 0.4, 0, 0.7) * 0.24);
      pigment.add(WALL, hollow);
      pigment.add(HOLLOW, hollow * ramp(open, EDGE, 0.9) * (0.85 + crumb * 0.12));
      pigment.add(CHAMBER, hollow * ramp(room + clod * 0.03, 0.55, 1.05) * 0.8);
      if (y < 6) pigment.add(SAND, hollow * ramp(open, EDGE, 1) * (1 - ramp(under, 0, 5)) * 0.4);
      const packed = ramp(plugs.at(dot) + crumb * 0.05, EDGE - blur, EDGE + blur);
      pigment.add(PLUG, packed);
      if (packed > 0)
        pigment.light(1 + packed * ((crumb - noise(x * 3.6 - 0.4, y * 4.4 - 0.4)) * 0.3 + speck * 0.04));
    }
  });
}

/** Grains that show only from near: in the earth, and dimly on the back walls of what has been dug. */
function drawGrit(pen: Pen, patch: Patch, grid: Grid): void {
  eachCell(patch, 1, (x, y) => {
    const ground = groundAt(grid, x, y);
    if (y < 0 || ground === Ground.Rock) return;
    pen.globalAlpha = isOpen(ground) ? 0.3 : 1;
    for (let speck = 0; speck < 5; speck++) {
      const [left, top] = [x + chance(x, y, 160 + speck), y + chance(x, y, 170 + speck)];
      const size = 0.02 + chance(x, y, 180 + speck) ** 3 * 0.08;
      fillOval(pen, "#28140838", left + size * 0.3, top + size * 0.5, size * 1.3, size, x + speck);
      if (speck > 1) fillOval(pen, "#e4bc8458", left, top, size * 1.2, size * 0.9, x + speck);
    }
  });
  pen.globalAlpha = 1;
}

function drawPebbles(pen: Pen, patch: Patch, grid: Grid): void {
  eachCell(patch, 2, (x, y) => {
    if (y < 2 || chance(x, y, 70) > 0.022) return;
    const isBuried = [-1, 0, 1].every((down) =>
      [-1, 0, 1].every((across) => groundAt(grid, x + across, y + down) <= Ground.Clay),
    );
    pen.globalAlpha = 1 - ramp(y / Math.max(grid.height, 40), 0.6, 1.2) * 0.7;
    if (isBuried) drawPebble(pen, x, y, 0.12 + chance(x, y, 71) ** 3 * 0.45, true);
  });
  pen.globalAlpha = 1;
}
