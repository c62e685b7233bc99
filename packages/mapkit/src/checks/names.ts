import { LIMITS } from "@formicary/protocol";
import type { MapFile } from "@formicary/protocol/colony";
import { quote, type Report } from "../report.ts";
import { didYouMean } from "../shape/spelling.ts";

/** In the order that the page colours players. */
const COLOURS = "red blue gold ice plum teal pink lime crimson sky bronze violet green peach grey lilac";
const PLANTS = "Oak Birch Clover Fern Hazel Bramble Willow Thistle";
const PLACES = "Hill Hollow Bank Mound Dell Ridge Nook Barrow";

const PLAYER_NAMES = COLOURS.split(" ");
const COLONY_NAMES = PLACES.split(" ").flatMap((_, round, places) =>
  PLANTS.split(" ").map((plant, place) => `${plant} ${places[(place + round) % places.length]}`),
);

export interface Naming {
  name: string;
  player: string;
}

/** Each colony's name and player, with those that the map leaves out made up. */
export function nameColonies({ colonies, teams }: MapFile, report: Report): Naming[] {
  const names = fillIn(
    colonies.map(({ name }) => name),
    COLONY_NAMES,
  );
  const players = fillIn(
    colonies.map(({ player }) => player),
    PLAYER_NAMES,
  );
  colonies.forEach((colony, id) => {
    for (const key of ["name", "player"] as const) {
      if (colony[key]?.trim() === "") report.error(["colonies", id, key], "This is blank. Write a name.");
    }
  });
  if (colonies.length > 0 && colonies.every((_, id) => report.trusts(["colonies", id], "player"))) {
    checkPlayers(players, report);
    if (report.trusts([], "teams")) checkTeams(teams, [...new Set(players)], report);
  }
  return names.map((name, id) => ({ name, player: players[id] }));
}

function fillIn(given: (string | undefined)[], stock: readonly string[]): string[] {
  const used = new Set(given.map((name) => name && likeness(name)));
  const spare = stock.filter((name) => !used.has(likeness(name)));
  // The stock runs out only past the limit on players, where the count still has to come out right.
  return given.map((name, id) => name ?? spare.shift() ?? `${stock[0]} ${id}`);
}

/** The same for names that a reader would take for one. */
function likeness(name: string): string {
  return name.trim().normalize().toLowerCase();
}

function checkPlayers(players: string[], report: Report): void {
  const distinct = [...new Set(players)];
  if (distinct.length > LIMITS.players) {
    const cause = `The map has ${distinct.length} players, past the limit of ${LIMITS.players}.`;
    const fix = 'A colony with no "player" is its own player, so give several colonies the same one.';
    report.error(["colonies", players.indexOf(distinct[LIMITS.players])], `${cause} ${fix}`);
  }
  for (const player of distinct) {
    const twin = distinct.find((other) => likeness(other) === likeness(player));
    if (twin === player) continue;
    const cause = `${quote(player)} and ${quote(twin)} count as two players.`;
    report.warn(
      ["colonies", players.indexOf(player), "player"],
      `${cause} Spell them alike to make them one.`,
    );
  }
}

function checkTeams(teams: string[][], players: string[], report: Report): void {
  const seen = new Set<string>();
  for (const [team, members] of teams.entries()) {
    for (const [place, player] of members.entries()) {
      if (report.isFull) return;
      const path = ["teams", team, place];
      if (!players.includes(player)) {
        const fix = didYouMean(player, players) ?? `Use one of ${players.map(quote).join(", ")}.`;
        report.error(path, `No colony belongs to ${quote(player)}. ${fix}`);
      } else if (seen.has(player)) {
        report.error(path, `${quote(player)} is in a team already. List each player once.`);
      }
      seen.add(player);
    }
  }
}
