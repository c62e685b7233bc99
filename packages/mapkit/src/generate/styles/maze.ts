import { below, chance, type Point, type Random, squaredDistance } from "@formicary/engine";
import { Ground } from "@formicary/protocol/colony";
import { type Land, SOWN } from "../land.ts";
import type { Style } from "../style.ts";
import { type Lattice, type Passage, roundLattice, squareLattice } from "./lattices.ts";

export const maze: Style = {
  base: Ground.Rock,
  paint,
  cover: Ground.Rock,
  isTrimmed: false,
  homeFood: [
    { walk: 6, amount: 400 },
    { walk: 14, amount: 300 },
    { walk: 22, amount: 300, kind: "grubs" },
  ],
  crossingFood: { amount: 1200, kind: "fruit" },
  middleFood: { amount: 800, kind: "fruit" },
  foodRegrowth: 0.2,
  names: [
    ["Flint", "Mossy", "Granite", "Lichen", "Slate", "Forgotten", "Crooked", "Ivy"],
    ["Maze", "Labyrinth", "Warren", "Cloisters", "Ruins", "Passages"],
  ],
  description:
    "Stone corridors with loops and grassy rooms, where a good trail is worth more than a short way.",
};

/** Of the walls that a maze with one way to everywhere would keep. */
const LOOPS_PERCENT = 16;

/** A square maze can be alike for only 2, 4 or 8. A round one repeats for any number. */
function paint(land: Land): void {
  const lattice = land.layout.isExact ? squareLattice(land) : roundLattice(land);
  for (const passage of openPassages(lattice, land.random)) lattice.carve(passage);
  const { seats, crossings, middle, radius, players } = land.layout;
  const size = radius < 5 * players + 10 ? 5 : 8;
  lattice.room(middle, Math.max(size, Math.floor(radius / 6)), Ground.Grass);
  for (const crossing of crossings) lattice.room(crossing, size - 2, Ground.Grass);
  for (const seat of seats) lattice.room(seat, size, Ground.Grass);
  land.mottle(7, 38, SOWN);
  for (const seat of seats) land.blob(seat, 4, Ground.Earth);
  const anchors: Point[] = [...seats, ...crossings, middle];
  // A room at the very edge of the lattice could otherwise be walled in.
  for (const site of anchors) {
    const nearest = lattice.junctions.reduce((best, junction) =>
      squaredDistance(junction, site) < squaredDistance(best, site) ? junction : best,
    );
    land.stroke(site, nearest, 1, (under) => (under === Ground.Rock ? Ground.Earth : under));
  }
}

/** Kruskal's method, opening all the passages of a kind at once so that every start gets the same maze. */
function openPassages({ junctions, passages }: Lattice, random: Random): Passage[] {
  const kinds = new Map<number, Passage[]>();
  for (const passage of passages) kinds.set(passage.kind, [...(kinds.get(passage.kind) ?? []), passage]);
  const shuffled = [...kinds.values()]
    .map((alike) => ({ alike, turn: below(random, 1000) + alike[0].reluctance }))
    .sort((first, second) => first.turn - second.turn);

  const leaders = junctions.map((_, junction) => junction);
  const leaderOf = (junction: number): number => {
    let leader = junction;
    while (leaders[leader] !== leader) leader = leaders[leader] = leaders[leaders[leader]];
    return leader;
  };
  return shuffled.flatMap(({ alike }) => {
    const joins = alike.some(({ from, to }) => leaderOf(from) !== leaderOf(to));
    if (!joins && !chance(random, LOOPS_PERCENT)) return [];
    for (const { from, to } of alike) leaders[leaderOf(from)] = leaderOf(to);
    return alike;
  });
}
