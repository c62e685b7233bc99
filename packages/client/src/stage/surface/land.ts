import type { Grid } from "@formicary/protocol";
import { Ground } from "@formicary/protocol/colony";
import { clamp, ramp, rgb } from "../paint/blend.ts";
import { EDGE, fieldOf, shapeOf } from "../paint/field.ts";
import { clouds, grain, noise } from "../paint/noise.ts";
import { cellAt, densityOf, type Patch, penOver, shadePixels } from "../paint/patch.ts";
import { Rocks } from "../rocks.ts";
import { drawUndergrowth } from "./undergrowth.ts";

const DARK_EARTH = rgb("#ad814b");
const PALE_EARTH = rgb("#cba46a");
const LUSH_GRASS = rgb("#4c7c30");
const DRY_GRASS = rgb("#7f913a");
const WET_SAND = rgb("#8c7046");
const FOAM = rgb("#d8e6cc");
const SHALLOWS = rgb("#7fab98");
const DEEPS = rgb("#3d6873");

/** One patch of the surface from above: earth, grass, water and rock, with what grows there. */
export function paintLand(patch: Patch, grid: Grid): HTMLCanvasElement | undefined {
  if (patch.left < 0 || patch.top < 0 || patch.left >= grid.width || patch.top >= grid.height)
    return undefined;
  const isWater = (x: number, y: number): boolean => cellAt(grid, x, y) === Ground.Water;
  const greenness = (x: number, y: number): number => {
    const ground = cellAt(grid, x, y);
    const own = ground === Ground.Grass ? 0.95 : ground === Ground.Rock ? 0.5 : 0.08;
    return own + clouds(x / 4, y / 4) * 0.52;
  };
  const grass = fieldOf(patch, greenness, 2);
  const tone = fieldOf(patch, (x, y) => 0.5 + clouds(x / 11 + 31, y / 11) * 0.7);
  const water = shapeOf(patch, isWater);
  const depth = fieldOf(patch, (x, y) => Number(isWater(x, y)), 9);
  const rocks = new Rocks(patch, (x, y) => cellAt(grid, x, y) === Ground.Rock, 1);

  const density = densityOf(patch);
  const blur = Math.min(0.2, 0.4 / density);
  // Detail finer than a pixel would only sparkle.
  const fine = ramp(density, 2, 10);
  const pen = penOver(patch, false);
  shadePixels(pen, patch, (pigment, dot) => {
    const { x, y } = dot;
    const shade = clamp(tone.at(dot), 0, 1);
    const clod = noise(x * 1.1, y * 1.1);
    const crumb = noise(x * 3.7, y * 3.7) * fine;
    const speck = grain(Math.floor(x * density), Math.floor(y * density));
    const green = ramp(grass.at(dot) + clod * 0.1 + crumb * 0.15 + speck * 0.08, 0.26, 0.72);
    pigment.set(DARK_EARTH);
    pigment.add(PALE_EARTH, shade);
    pigment.add(LUSH_GRASS, green);
    pigment.add(DRY_GRASS, green * shade);
    pigment.light(1 + clod * (0.018 + green * 0.025) + crumb * (0.022 + green * 0.045) + speck * 0.04);

    if (depth.at(dot) > 0.01) {
      const level = water.at(dot) + clod * 0.035;
      const wet = ramp(level, EDGE - blur, EDGE + blur);
      pigment.add(WET_SAND, ramp(level + depth.at(dot), 0.1, 0.9) * 0.65);
      pigment.add(SHALLOWS, wet * (0.7 + 0.3 * ramp(level, EDGE, 0.9)));
      pigment.add(DEEPS, wet * ramp(depth.at(dot) + (shade - 0.5) * 0.2, 0.35, 1.15));
      pigment.add(FOAM, wet * (1 - ramp(level, EDGE + 0.02, EDGE + 0.14)) * (0.35 + clod * 0.3));
      pigment.light(1 + wet * ramp(noise(x * 0.35, y * 1.5 + clod * 0.3), 0.1, 0.8) * 0.07);
    }
    rocks.shade(pigment, dot);
  });
  drawUndergrowth(pen, patch, grid);
  return pen.canvas;
}
