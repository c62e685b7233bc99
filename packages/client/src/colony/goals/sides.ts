import type { PlayerFacts, PlayerResult } from "@formicary/protocol/colony";

const LIST = new Intl.ListFormat("en-GB");
const MOST_NAMED = 3;

export interface Side {
  team: number;
  players: PlayerFacts[];
  out: boolean;
  /** Only where this audience may know it. */
  score?: number;
}

/** The best known score first, and those who are out last. */
export function sidesOf(players: readonly PlayerFacts[], scores: Record<number, number> = {}): Side[] {
  return [...new Set(players.map(({ team }) => team))]
    .map((team): Side => {
      const members = players.filter((player) => player.team === team);
      return { team, players: members, out: members.every(({ lost }) => lost), score: scores[team] };
    })
    .sort((one, other) => Number(one.out) - Number(other.out) || (other.score ?? -1) - (one.score ?? -1));
}

/** Winners first, whatever their score, and allies together. */
export function ranked(
  results: readonly PlayerResult[],
  players: readonly PlayerFacts[],
  winners: readonly string[],
): PlayerResult[] {
  const scores: Record<number, number> = {};
  for (const { player, score } of results)
    scores[players[player].team] = (scores[players[player].team] ?? 0) + score;
  const won = (side: Side): number => Number(side.players.some(({ name }) => winners.includes(name)));
  return sidesOf(players, scores)
    .sort((one, other) => won(other) - won(one))
    .flatMap(({ team }) =>
      results
        .filter(({ player }) => players[player].team === team)
        .sort((one, other) => other.score - one.score),
    );
}

export function namesInBrief(names: readonly string[]): string {
  if (names.length <= MOST_NAMED) return LIST.format(names);
  return LIST.format([...names.slice(0, MOST_NAMED - 1), `${names.length - MOST_NAMED + 1} others`]);
}
