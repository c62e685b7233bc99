import { below, between, type Point } from "@formicary/engine";
import { Ground } from "@formicary/protocol/colony";
import { ahead, TURN } from "../bearings.ts";
import { type Land, SOWN } from "../land.ts";
import { type Plot, plotsAt, scatter } from "../scatter.ts";
import type { Style } from "../style.ts";

export const desert: Style = {
  base: Ground.Earth,
  paint,
  cover: Ground.Rock,
  isTrimmed: true,
  homeFood: [
    { walk: 6, amount: 400, inGarden: true },
    { walk: 11, amount: 500, inGarden: true },
    { walk: 15, amount: 700, kind: "fruit", inGarden: true },
  ],
  crossingFood: { amount: 2400, kind: "fruit" },
  middleFood: { amount: 1500, kind: "fruit" },
  foodRegrowth: 0.04,
  names: [
    ["Scorpion", "Amber", "Mirage", "Bleached", "Copper", "Thirsty", "Jackal", "Saffron"],
    ["Sands", "Flats", "Dunes", "Waste", "Basin", "Wells"],
  ],
  description: "Bare sand and ridges of rock. Little grows, and nearly all the food lies at the oases.",
};

function paint(land: Land): void {
  const { seats, gardens, crossings, middle, radius, players, symmetry } = land.layout;
  const lake = Math.max(3, Math.min(12, Math.floor(radius / 9)));
  const taken = [
    ...plotsAt(seats, 13),
    ...plotsAt([...gardens, ...crossings], 9),
    ...plotsAt([middle], lake + 8),
  ];
  for (const plot of scatter(land, taken, { cellsEach: 2200, least: 8, most: 17 })) ridge(land, plot);
  for (const plot of scatter(land, taken, { cellsEach: 1500, least: 2, most: 4 }))
    land.blob(plot, plot.radius - 1, Ground.Rock, 60);
  for (const plot of scatter(land, taken, { cellsEach: 2000, least: 1, most: 2 }))
    land.blob(plot, 1, SOWN, 60);

  const inOnePart = Math.max(players, seats.length) / symmetry.parts;
  const shape = land.newShape(6);
  const oasis = (centre: Point, pool: number): void => {
    land.blob(centre, pool + 5, SOWN, 35, shape);
    land.blob(centre, pool, Ground.Water, 35, shape);
  };
  for (const garden of gardens.slice(0, inOnePart)) oasis(garden, 2);
  for (const crossing of crossings.slice(0, symmetry.isMirrored ? 2 : inOnePart)) oasis(crossing, 3);
  oasis(middle, lake);
  for (const seat of seats) land.blob(seat, 3, Ground.Earth);
}

/** A bent spine of rock, thickest in the middle, with scree about it. */
function ridge(land: Land, plot: Plot): void {
  const { random } = land;
  const lie = below(random, TURN);
  for (const way of [lie, lie + TURN / 2]) {
    let [point, bearing]: [Point, number] = [plot, way];
    for (let left = plot.radius; left > 1; left -= 2) {
      land.blob(point, 1 + Math.floor(left / 5), Ground.Rock, 55);
      bearing += between(random, -TURN / 14, TURN / 14);
      point = ahead(point, bearing, 2);
    }
  }
  for (let stones = plot.radius >> 1; stones > 0; stones--)
    land.dot(ahead(plot, below(random, TURN), between(random, 5, plot.radius)), Ground.Rock);
}
