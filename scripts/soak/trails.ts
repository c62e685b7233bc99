import { type ColonyMatch, type Finding, play, send, start, summary } from "./runs.ts";

const HOME = { x: 64, y: 64 };

/** 110 explorers and their food managers, stores with room for everything, and no food but the given piles. */
function foragers(food: object[], scent: boolean, seed: number): ColonyMatch {
  const rules = {
    scent,
    foodRegrowth: 0,
    laying: false,
    randomFinds: false,
    predators: false,
    weather: false,
    foodPerCell: 5000,
  };
  const match = start(
    {
      surface: { food },
      colonies: [{ ...HOME, ants: { explorer: 110, foodmanager: 12 }, food: 600 }],
      rules,
    },
    seed,
  );
  send(match, { type: "autopilot", on: false });
  return match;
}

/** A pile at a given distance, on one of twelve bearings. */
function pileAt(cells: number, hour: number, amount: number): { x: number; y: number; amount: number } {
  const angle = (hour * Math.PI) / 6;
  return {
    x: HOME.x + Math.round(cells * Math.cos(angle)),
    y: HOME.y + Math.round(cells * Math.sin(angle)),
    amount,
  };
}

export function trailsHaul(seeds: readonly number[]): Finding {
  const delivered = (scent: boolean, seed: number): number => {
    const match = foragers([pileAt(41, seed, 20_000)], scent, seed);
    play(match, 300);
    return summary(match).colonies[0].delivered;
  };
  const shares = seeds.map((seed) => delivered(false, seed) / delivered(true, seed));
  const percent = (share: number): string => `${Math.round(share * 100)}%`;
  return {
    claim: "Without scent, at most half as much is delivered from 41 cells in 5 minutes",
    measured: `${percent(Math.min(...shares))} to ${percent(Math.max(...shares))}`,
    holds: Math.max(...shares) <= 0.5,
  };
}

export function nearestFirst(seeds: readonly number[]): Finding {
  const wins = seeds.filter((seed) => {
    const piles = [21, 30, 40].map((cells, place) => pileAt(cells, seed + place * 4, 500));
    const match = foragers(piles, true, seed);
    while (match.state.world.surface.piles.size === piles.length && !match.outcome) match.step();
    return !summary(match).piles.some(({ x, y }) => x === piles[0].x && y === piles[0].y);
  });
  return {
    claim: "Of piles at 21, 30 and 40 cells, the nearest empties first in 70% of seeds",
    measured: `${wins.length} of ${seeds.length}`,
    holds: wins.length >= seeds.length * 0.7,
  };
}
