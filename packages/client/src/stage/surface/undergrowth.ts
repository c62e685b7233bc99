import type { Grid } from "@formicary/protocol";
import { Ground, isOpen } from "@formicary/protocol/colony";
import { addBlade } from "../paint/blade.ts";
import { TURN } from "../paint/blend.ts";
import { chance, noise } from "../paint/noise.ts";
import { cellAt, densityOf, eachCell, type Patch } from "../paint/patch.ts";
import { fillOval, type Pen } from "../paint/pen.ts";
import { drawPebble } from "../rocks.ts";

/** From the shadows up to the blades that catch the sun. */
const BLADE_COLOURS = ["#2c4e1c55", "#3f7026", "#6da238", "#93bd4c"];
const PETAL_COLOURS = ["#fbf6e6", "#fbf6e6", "#fbf6e6", "#c9b6ee"];

/** Tufts, clover, flowers and pebbles. Each belongs to a cell, so chunks agree about those they share. */
export function drawUndergrowth(pen: Pen, patch: Patch, grid: Grid): void {
  const density = densityOf(patch);
  if (density < 3) return;
  const isClear = (x: number, y: number): boolean =>
    [-1, 1].every((side) => isOpen(cellAt(grid, x + side, y)) && isOpen(cellAt(grid, x, y + side)));
  const blades = BLADE_COLOURS.map(() => new Path2D());
  const flowers: [number, number][] = [];

  eachCell(patch, 3, (x, y) => {
    const ground = cellAt(grid, x, y);
    const luck = chance(x, y, 10);
    if (luck > 0.46 || !isOpen(ground) || !isClear(x, y)) return;
    if (ground === Ground.Grass) {
      if (luck < 0.006 + noise(x / 14, y / 14) * 0.011) flowers.push([x, y]);
      else if (density < 6) return;
      else if (luck > 0.43 && noise(x / 6 + 50, y / 6) > 0.2) drawClover(pen, x, y);
      else addTuft(blades, x, y);
    } else if (luck < 0.009) drawPebble(pen, x, y, 0.18 + chance(x, y, 11) ** 2 * 0.42, false);
    else if (density < 6) return;
    else if (luck < 0.017) addTuft(blades, x, y);
    else if (luck < 0.13) drawGrit(pen, x, y);
  });
  blades.forEach((path, place) => {
    pen.fillStyle = BLADE_COLOURS[place];
    pen.fill(path);
  });
  for (const [x, y] of flowers) drawFlower(pen, x, y);
}

function addTuft(blades: Path2D[], x: number, y: number): void {
  const left = x + chance(x, y, 12);
  const top = y + chance(x, y, 13);
  const count = 2 + Math.floor(chance(x, y, 14) * 3);
  for (let blade = 0; blade < count; blade++) {
    const lean = ((blade + chance(x, y, 30 + blade)) / count - 0.45) * 2;
    const height = 0.55 + chance(x, y, 40 + blade) * 0.85;
    const colour = 1 + Math.floor(chance(x, y, 50 + blade) * 3);
    addBlade(blades[0], left + lean * 0.15, top + 0.05, lean + 0.45, height * 0.5, 0.07);
    addBlade(blades[colour], left + lean * 0.15, top, lean, height, 0.07);
  }
}

function drawGrit(pen: Pen, x: number, y: number): void {
  const radius = 0.05 + chance(x, y, 11) * 0.07;
  const colour = chance(x, y, 14) < 0.5 ? "#6a482455" : "#f0dcb066";
  fillOval(pen, colour, x + chance(x, y, 12), y + chance(x, y, 13), radius * 1.3, radius, x + y);
}

function drawClover(pen: Pen, x: number, y: number): void {
  for (let leaf = 0; leaf < 3; leaf++) {
    const angle = (chance(x, y, 14) + leaf / 3) * TURN;
    const left = x + chance(x, y, 12) + Math.cos(angle) * 0.28;
    const top = y + chance(x, y, 13) + Math.sin(angle) * 0.28;
    fillOval(pen, "#23401850", left + 0.07, top + 0.1, 0.26, 0.23, angle);
    fillOval(pen, "#66a04c", left, top, 0.26, 0.23, angle);
  }
}

function drawFlower(pen: Pen, x: number, y: number): void {
  const left = x + chance(x, y, 12);
  const top = y + chance(x, y, 13);
  const radius = 0.6 + chance(x, y, 14) * 0.35;
  const colour = PETAL_COLOURS[Math.floor(chance(x, y, 15) * PETAL_COLOURS.length)];
  fillOval(pen, "#1e381438", left + 0.2, top + 0.28, radius, radius * 0.9);
  for (let petal = 0; petal < 8; petal++) {
    const angle = (chance(x, y, 16) + petal / 8) * TURN;
    const out = radius * 0.6;
    fillOval(
      pen,
      colour,
      left + Math.cos(angle) * out,
      top + Math.sin(angle) * out,
      radius * 0.4,
      radius * 0.18,
      angle,
    );
  }
  fillOval(pen, "#d8951e", left, top, radius * 0.3, radius * 0.3);
  fillOval(pen, "#f7c63c", left - 0.03, top - 0.04, radius * 0.23, radius * 0.23);
}
