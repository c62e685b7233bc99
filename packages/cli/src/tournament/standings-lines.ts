import { type GameRecord, standingOf, type TournamentResult } from "@formicary/lab";
import { harmless } from "../terminal.ts";

const percent = (share: number): string => `${Math.round(share * 100)}%`;

export function standingsLines({ standings, games }: TournamentResult): string[] {
  const rows = standings.map(({ bot, won, drawn, lost, forfeited, score, low, high }, place) => [
    `${place + 1}. ${harmless(bot)}`,
    ...[won, drawn, lost, forfeited].map(String),
    percent(score),
    `${percent(low)} to ${percent(high)}`,
  ]);
  const forfeits = games.flatMap(({ seed, forfeits }) =>
    forfeits.map(({ bot, tick, reason }) => `  ${bot}, on seed ${seed} at tick ${tick}: ${reason}`),
  );
  return [
    ...aligned([["Bot", "Won", "Drawn", "Lost", "Forfeited", "Score", "95% interval"], ...rows]),
    "",
    ...pairingLines(games),
    ...(forfeits.length > 0 ? ["", "Forfeits:", ...forfeits] : []),
  ];
}

/** The first column to the left, and the figures to the right. */
function aligned(rows: string[][]): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows.map((row) =>
    row.map((cell, column) => cell[column === 0 ? "padEnd" : "padStart"](widths[column])).join("  "),
  );
}

function pairingLines(games: GameRecord[]): string[] {
  const pairings = new Map<string, GameRecord[]>();
  for (const game of games) {
    const pair = JSON.stringify(game.bots.toSorted());
    pairings.set(pair, pairings.get(pair) ?? []);
    pairings.get(pair)?.push(game);
  }
  const hasRounds = games.some(({ round }) => round > 1);
  return [...pairings.values()].map((played) => {
    const [{ round, bots }] = played;
    const [one, other] = bots.map((bot) => standingOf(bot, played));
    const draws = one.drawn > 0 ? `, with ${one.drawn} drawn` : "";
    return `${hasRounds ? `Round ${round}: ` : ""}${one.bot} ${one.won}, ${other.bot} ${other.won}${draws}`;
  });
}
