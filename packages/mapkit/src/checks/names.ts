import { LIMITS } from "@formicary/protocol";
import type { MapFile } from "@formicary/protocol/colony";
import { quote, type Report } from "../report.ts";
import { didYouMean, likeness, playerNamed } from "../shape/spelling.ts";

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
export function nameColonies({ colonies }: MapFile, report: Report): Naming[] {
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
  if (arePlayersKnown(players, report)) checkPlayers(players, report);
  return names.map((name, id) => ({ name, player: players[id] }));
}

/** The teams, with each player spelt as in the colonies. */
export function nameTeams({ teams }: MapFile, namings: Naming[], report: Report): string[][] {
  const owners = namings.map(({ player }) => player);
  if (!arePlayersKnown(owners, report) || !report.trusts([], "teams")) return teams;
  const players = [...new Set(owners)];
  const seen = new Set<string>();
  return teams.map((members, team) =>
    members.map((written, place) => {
      if (report.isFull) return written;
      const path = ["teams", team, place];
      const player = playerNamed(written, players);
      if (player === undefined) {
        const fix = didYouMean(written, players) ?? `Use one of ${players.map(quote).join(", ")}.`;
        report.error(path, `No colony belongs to ${quote(written)}. ${fix}`);
        return written;
      }
      if (seen.has(player))
        report.error(path, `${quote(player)} is in a team already. List each player once.`);
      seen.add(player);
      return player;
    }),
  );
}

function arePlayersKnown(owners: string[], report: Report): boolean {
  return owners.length > 0 && owners.every((_, id) => report.trusts(["colonies", id], "player"));
}

function fillIn(given: (string | undefined)[], stock: readonly string[]): string[] {
  const used = new Set(given.map((name) => name && likeness(name)));
  const spare = stock.filter((name) => !used.has(likeness(name)));
  // The stock runs out only past the limit on players, where the count still has to come out right.
  return given.map((name, id) => name ?? spare.shift() ?? `${stock[0]} ${id}`);
}

function checkPlayers(players: string[], report: Report): void {
  const distinct = [...new Set(players)];
  if (distinct.length > LIMITS.players) {
    const cause = `The map has ${distinct.length} players, past the limit of ${LIMITS.players}.`;
    const fix = 'A colony with no "player" is its own player, so give several colonies the same one.';
    report.excess(["colonies", players.indexOf(distinct[LIMITS.players])], `${cause} ${fix}`);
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
