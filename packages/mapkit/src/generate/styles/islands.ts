import { between, chance, type Point } from "@formicary/engine";
import { Ground } from "@formicary/protocol/colony";
import { ahead, paces, percentOf, TURN } from "../bearings.ts";
import type { Land, Paint } from "../land.ts";
import { type Plot, plotsAt, scatter } from "../scatter.ts";
import type { Style } from "../style.ts";

export const islands: Style = {
  base: Ground.Water,
  paint,
  cover: Ground.Water,
  isTrimmed: false,
  homeFood: [
    { walk: 6, amount: 400, inGarden: true },
    { walk: 11, amount: 300, kind: "grubs" },
    { walk: 14, amount: 300 },
  ],
  crossingFood: { amount: 1400, kind: "fruit" },
  middleFood: { amount: 900, kind: "fruit" },
  foodRegrowth: 0.26,
  names: [
    ["Heron", "Otter", "Lily", "Dragonfly", "Moorhen", "Bulrush", "Kingfisher", "Minnow"],
    ["Isles", "Keys", "Holms", "Skerries", "Shoals", "Eyots"],
  ],
  description: "Home islands joined by narrow bridges, with the richest food on the islands between them.",
};

const STRAIT = 6;
const BEACH = 2;
const ROUGH = 45;
/** A middle island wider than this becomes an atoll. */
const WIDEST_HEART = 30;
const BRIDGE: Paint = (under) => (under === Ground.Grass ? under : Ground.Earth);

function paint(land: Land): void {
  const { seats, crossings, middle, margin, symmetry } = land.layout;
  const next = (seat: number): Point => seats[(seat + 1) % seats.length];
  const gap = Math.min(
    ...crossings.flatMap((site, seat) => [paces(site, seats[seat]), paces(site, next(seat))]),
  );
  const apart = Math.min(...seats.map((site, seat) => paces(site, next(seat))));
  const toMiddle = (sites: Point[]): number => Math.min(...sites.map((site) => paces(site, middle)));
  const home = Math.min(percentOf(margin, 72), percentOf(apart - STRAIT, 40), percentOf(gap, 50));
  const islet = Math.max(4, Math.min(percentOf(gap, 25), percentOf(margin, 60)));
  const heart = Math.max(
    4,
    percentOf(Math.min(toMiddle(seats) - home, toMiddle(crossings) - islet) - STRAIT, 85),
  );

  const inOnePart = seats.length / symmetry.parts;
  const ownCrossings = crossings.slice(0, symmetry.isMirrored ? 2 : inOnePart);
  raise(land, [...plotsAt(ownCrossings, islet), ...plotsAt([middle], heart), ...homeIsles(land, home)]);
  if (heart > WIDEST_HEART) {
    const lagoon = land.newShape(14);
    land.blob(middle, heart - 12, Ground.Earth, 12, lagoon);
    land.blob(middle, heart - 12 - BEACH, Ground.Water, 12, lagoon);
    raise(land, plotsAt([middle], percentOf(heart, 36)));
  }
  land.mottle(9, 32, (under) => (under === Ground.Grass ? Ground.Earth : under));
  strew(land, [...plotsAt(seats, 9), ...plotsAt([...crossings, middle], 6)]);

  const hasShortCuts = seats.length <= 5 && chance(land.random, 40);
  ownCrossings.forEach((crossing, seat) => {
    for (const end of [seats[seat], next(seat), middle]) land.stroke(crossing, end, 1, BRIDGE);
    if (hasShortCuts) land.stroke(seats[seat], middle, 1, BRIDGE);
  });
  for (const seat of seats) land.blob(seat, 4, Ground.Earth, 30);
}

/** Each is a body with two headlands that reach out to sea, where they cannot close a strait. */
function homeIsles({ layout, random }: Land, radius: number): Plot[] {
  const { seats, symmetry, bearingOf } = layout;
  return seats.slice(0, seats.length / symmetry.parts).flatMap((seat, place) => [
    { ...seat, radius },
    ...[-1, 1].map((side) => {
      const bearing = bearingOf(place) + side * between(random, TURN / 30, TURN / 6);
      return { ...ahead(seat, bearing, percentOf(radius, 75)), radius: percentOf(radius, 45 + 8 * side) };
    }),
  ]);
}

/** All the beaches come first, so that none runs across an island where two plots overlap. */
function raise(land: Land, isles: Plot[]): void {
  // Plots of one size have one shape, so that every home has as much land.
  const { seed } = land.newShape();
  const lay = (ground: Ground, inset: number): void => {
    for (const { radius, ...centre } of isles) {
      const shape = { seed: seed + 2 * radius, span: Math.min(24, Math.max(5, percentOf(radius, 70))) };
      land.blob(centre, radius - inset, ground, Math.min(ROUGH, Math.floor(900 / radius)), shape);
    }
  };
  lay(Ground.Earth, 0);
  lay(Ground.Grass, BEACH);
}

/** Boulders and pools on land, and stacks of rock at sea. */
function strew(land: Land, taken: Plot[]): void {
  for (const plot of scatter(land, taken, { cellsEach: 900, least: 2, most: 3 }))
    land.blob(plot, plot.radius - 1, Ground.Rock, 60);
  for (const plot of scatter(land, taken, { cellsEach: 3000, least: 3, most: 5 }))
    land.blob(plot, plot.radius - 1, Ground.Water, 50);
}
