import type { GameParts } from "./parts.ts";

export interface OtherGame {
  id: string;
  title: string;
  blurb: string;
  /** Its word for what a player has. */
  holding: string;
  /** An outline on a square of 48. */
  emblem: string;
  load(): Promise<GameParts>;
}

/** Every game but the colony, which is the front page. */
export const MORE_GAMES: readonly OtherGame[] = [
  {
    id: "raid",
    title: "Raid",
    blurb: "Lead a hero and her troops against three termite fortresses.",
    holding: "raid",
    emblem:
      "M4 42h40M8 42c3-8 4-18 7-18s2 7 4 7 1-21 6-21 3 17 6 17 2-4 3-4c3 0 3 11 6 19M21 42v-3c0-5 7-5 7 0v3M25 10V3l6 2-6 2",
    load: () => import("./raid/index.ts"),
  },
  {
    id: "scentbreaker",
    title: "Scentbreaker",
    blurb: "Work out a rival's scent, and slip past her guards.",
    holding: "board",
    emblem: "M14 7a7 7 0 1 0 .01 0M34 7l8 14H26zM8 28h13v13H8zM34 26l8 8.5-8 8.5-8-8.5z",
    load: () => import("./scentbreaker/index.ts"),
  },
  {
    id: "pillbug",
    title: "Pillbug",
    blurb: "Bounce a rolled-up pillbug into a wall of earth.",
    holding: "leaf",
    emblem:
      "M5 5h38v12H5zM5 11h38M18 5v6M31 5v6M12 11v6M25 11v6M37 11v6M28 23a5 5 0 1 0 .01 0M26 23.5c2 3 2 6 0 9M30 24c1.5 3 1.5 5 0 8M9 41c7-5 20-5 28 0-8 4-21 4-28 0zM9 41h33",
    load: () => import("./pillbug/index.ts"),
  },
];

/** In the others, everyone plays for themselves. */
export function hasTeams(game: string): boolean {
  return gameNamed(game) === undefined;
}

export function gameNamed(id: string): OtherGame | undefined {
  return MORE_GAMES.find((game) => game.id === id);
}
