import { below, between, chance, type Point } from "@formicary/engine";
import { Ground } from "@formicary/protocol/colony";
import { ahead, percentOf, TURN } from "../bearings.ts";
import { type Land, SOWN } from "../land.ts";
import { type Plot, plotsAt, scatter } from "../scatter.ts";
import type { Style } from "../style.ts";

export const meadow: Style = {
  base: Ground.Earth,
  paint,
  cover: Ground.Water,
  isTrimmed: true,
  homeFood: [
    { walk: 6, amount: 400, inGarden: true },
    { walk: 15, amount: 250, kind: "grubs", inGarden: true },
    { walk: 21, amount: 250 },
  ],
  crossingFood: { amount: 1000, kind: "fruit" },
  middleFood: { amount: 500, kind: "fruit" },
  foodRegrowth: 0.14,
  names: [
    ["Clover", "Buttercup", "Foxglove", "Cowslip", "Yarrow", "Sorrel", "Teasel", "Harebell"],
    ["Meadow", "Lea", "Pasture", "Green", "Common", "Field"],
  ],
  description: "Open grass with ponds and groves, where food grows freely and there is always a way round.",
};

function paint(land: Land): void {
  const { seats, gardens, crossings, middle } = land.layout;
  land.mottle(16, -12, Ground.Grass);
  const taken = [...plotsAt(seats, 14), ...plotsAt(gardens, 6), ...plotsAt([...crossings, middle], 8)];
  for (const plot of scatter(land, taken, { cellsEach: 3600, least: 7, most: 14 })) pond(land, plot);
  for (const plot of scatter(land, taken, { cellsEach: 2600, least: 7, most: 11 })) grove(land, plot);
  for (const plot of scatter(land, taken, { cellsEach: 2400, least: 2, most: 3 }))
    land.blob(plot, plot.radius - 1, Ground.Rock, 50);
  for (const site of [...gardens, ...crossings, middle]) land.blob(site, 6, SOWN, 40);
  for (const seat of seats) land.blob(seat, 5, Ground.Earth, 30);
}

/** Two pools that run together, with a green bank. */
function pond(land: Land, plot: Plot): void {
  const bearing = below(land.random, TURN);
  const pools = [70, 50].map((percent, place) => ({
    centre: ahead(plot, bearing + (place * TURN) / 2, percentOf(plot.radius, 100 - percent)),
    radius: percentOf(plot.radius, percent),
    shape: land.newShape(plot.radius),
  }));
  for (const { centre, radius, shape } of pools) {
    land.blob(centre, radius + 3, SOWN, 45, shape);
    land.blob(centre, radius, Ground.Water, 45, shape);
  }
}

/** Trunks in long grass, far enough apart for a trail to wind between them. */
function grove(land: Land, plot: Plot): void {
  const { random } = land;
  land.blob(plot, plot.radius + 2, SOWN, 35);
  const trunks: Point[] = [];
  for (let tries = plot.radius * 4; tries > 0; tries--) {
    const trunk = ahead(plot, below(random, TURN), between(random, 0, plot.radius - 1));
    if (trunks.some(({ x, y }) => Math.abs(x - trunk.x) < 5 && Math.abs(y - trunk.y) < 5)) continue;
    trunks.push(trunk);
    const girth = chance(random, 70) ? 1 : 0;
    land.box(trunk, { x: trunk.x + girth, y: trunk.y + girth }, Ground.Rock);
  }
}
