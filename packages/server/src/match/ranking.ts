import type { Match } from "@formicary/engine";
import type { Starter } from "@formicary/protocol";
import type { Feat } from "../replays/shipment.ts";
import type { Batch } from "./command-log.ts";

/** What people have done in a match, as far as a ranking cares. It follows from the log. */
export interface Conduct {
  /** The teams whose seats people have taken. */
  teams: number[];
  /** Whoever has sent a command from a seat: the latest name of each, by their id. */
  players: Record<string, string>;
}

/** An entry has room for a full team's names, and the home match may see any number. */
const MOST_PLAYERS = 16;

/** Notes who did what in a batch. False if that was outside the standard rules. */
export function noteConduct(
  conduct: Conduct,
  match: Match,
  { commands }: Batch,
  nameOf: (person: string) => string | undefined,
): boolean {
  const noteSeat = (seat: string): void => {
    const team = match.lineup.find((starter) => starter.seat === seat)?.team;
    if (team !== undefined && !conduct.teams.includes(team)) conduct.teams.push(team);
  };
  let isStandard = true;
  for (const entry of commands) {
    if ("ruling" in entry) {
      const { ruling } = entry;
      if (ruling.type === "addSeat") isStandard = false;
      if (ruling.type === "cover" && !ruling.covered) noteSeat(ruling.seat);
    } else if (match.game.isForHost(entry.command)) {
      if (entry.host) isStandard = false;
    } else if (entry.seat !== undefined) {
      noteSeat(entry.seat);
      const [{ players }, name] = [conduct, nameOf(entry.person)];
      if (name !== undefined && (entry.person in players || Object.keys(players).length < MOST_PLAYERS))
        players[entry.person] = name;
    }
  }
  // Someone on the other side could simply give the match away.
  return isStandard && conduct.teams.length <= 1;
}

/** Whether the same seats play on the same sides. Strengths may differ, and go into the result. */
export function isStandardLineup(lineup: Starter[], offered: Starter[]): boolean {
  const sidesOf = (starters: Starter[]): string =>
    JSON.stringify(
      starters.map(({ seat, team }) => [seat, starters.findIndex((other) => other.team === team)]),
    );
  return sidesOf(lineup) === sidesOf(offered);
}

export function featOf({ teams, players }: Conduct, match: Match, map: string): Feat | undefined {
  const names = Object.values(players);
  const seat = match.lineup.find(({ team }) => team === teams[0])?.seat;
  if (!match.outcome || seat === undefined || names.length === 0) return undefined;
  const result = match.game.result?.(match.state, seat);
  return result && { game: match.game.id, map, names, result };
}
