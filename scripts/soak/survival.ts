import {
  type Command,
  creaturesOf,
  type Figures,
  Ground,
  type NestView,
  type Overview,
  pilesOf,
  type SurfaceView,
  TICKS_PER_SECOND,
} from "@formicary/protocol/colony";
import { type ColonyMatch, type Finding, median, start } from "./runs.ts";

const LONGEST_SECONDS = 1800;
/** A pace that a person could keep up. */
const TICKS_BETWEEN_MOVES = 3 * TICKS_PER_SECOND;
/** The rows of the shaft above the first store's passage. */
const NECK = [1, 2];

interface Sight {
  home: Overview["facts"]["colonies"][number];
  figures: Figures;
  surface: SurfaceView;
  nest: NestView;
  raiders: number;
}

/** Keeps most explorers on the nearest food. */
function forageNear({ home, figures, surface }: Sight): Command[] {
  const flag = Object.values(figures.flags).find(({ kind }) => kind === "forage");
  const distance = ({ x, y }: { x: number; y: number }): number => Math.hypot(x - home.x, y - home.y);
  const [pile] = pilesOf(surface.crowds.piles).sort((first, second) => distance(first) - distance(second));
  if (!pile || (flag?.x === pile.x && flag.y === pile.y)) return [];
  return [
    { type: "flag", colony: 0, flag: flag?.id, kind: "forage", x: pile.x, y: pile.y, radius: 3, share: 60 },
  ];
}

/** When outnumbered, meets the wave in the shaft instead of in the open. */
function holdTheShaft({ home, figures, raiders }: Sight): Command[] {
  const flag = Object.values(figures.flags).find(({ kind }) => kind === "guard");
  if (flag) return raiders === 0 ? [{ type: "unflag", colony: 0, flag: flag.id }] : [];
  if (raiders <= figures.jobs.warrior.ants) return [];
  return [
    {
      type: "flag",
      colony: 0,
      kind: "guard",
      nest: 0,
      x: home.entrances[0].nestX,
      y: 6,
      radius: 4,
      share: 100,
    },
  ];
}

/** When it is hopeless, buys time. */
function plugTheNeck({ figures, nest, raiders }: Sight): Command[] {
  if (raiders <= figures.jobs.warrior.ants * 3) return [];
  const { cells, width } = nest.grids.ground;
  const neck = [...cells.keys()].filter(
    (cell) => cells[cell] === Ground.Tunnel && NECK.includes(Math.floor(cell / width)),
  );
  return neck.length === 0
    ? []
    : [
        {
          type: "paint",
          colony: 0,
          brush: "plug",
          cells: neck.map((cell) => [cell % width, Math.floor(cell / width)]),
        },
      ];
}

/** A player who leaves the autopilot on, and adds only flags and paint, from what a player can see. */
function defend(match: ColonyMatch): void {
  const home = (match.view("team:0", "overview") as Overview).facts.colonies[0];
  const surface = match.view("team:0", "surface") as SurfaceView;
  const nest = match.view("team:0", "nest:0") as NestView;
  const raiders = [surface, nest]
    .flatMap(({ crowds }) => creaturesOf(crowds.creatures))
    .filter(({ kind }) => kind === "raider").length;
  const { figures } = home;
  if (!figures) return;
  for (const command of [forageNear, holdTheShaft, plugTheNeck].flatMap((move) =>
    move({ home, figures, surface, nest, raiders }),
  )) {
    match.apply({ seat: match.seats[0], host: false }, command);
  }
}

function secondsSurvived(seed: number, player?: (match: ColonyMatch) => void): number {
  const match = start("siege", seed);
  while (!match.outcome && match.tick < LONGEST_SECONDS * TICKS_PER_SECOND) {
    if (match.tick % TICKS_BETWEEN_MOVES === 0) player?.(match);
    match.step();
  }
  return Math.floor(match.tick / TICKS_PER_SECOND);
}

export function playingWellPays(seeds: readonly number[]): Finding {
  const alone = seeds.map((seed) => secondsSurvived(seed));
  const played = seeds.map((seed) => secondsSurvived(seed, defend));
  const longer = played.filter((seconds, run) => seconds > alone[run]).length;
  return {
    claim: "On siege, a player using flags and paint outlasts the autopilot alone in 80% of seeds",
    measured: `longer in ${longer} of ${seeds.length}; median ${median(played)} s against ${median(alone)} s`,
    holds: longer >= seeds.length * 0.8,
  };
}
