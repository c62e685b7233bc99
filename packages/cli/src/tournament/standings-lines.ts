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
  const forfeits = forfeitLines(games);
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
  const hasRounds = games.some(({ round }) => round > 1);
  return groupsBy(games, ({ bots }) => bots.toSorted()).map((played) => {
    const [{ round, bots }] = played;
    const [one, other] = bots.map((bot) => standingOf(bot, played));
    const draws = one.drawn > 0 ? `, with ${one.drawn} drawn` : "";
    return `${hasRounds ? `Round ${round}: ` : ""}${one.bot} ${one.won}, ${other.bot} ${other.won}${draws}`;
  });
}

/** One for each bot and reason, since a broken bot fails in the same way in every game. */
function forfeitLines(games: GameRecord[]): string[] {
  const all = games.flatMap(({ seed, forfeits }) => forfeits.map((forfeit) => ({ seed, ...forfeit })));
  return groupsBy(all, ({ bot, reason }) => [bot, reason]).map((alike) => {
    const [{ bot, seed, tick, reason }] = alike;
    const often = alike.length > 1 ? `in ${alike.length} games, first ` : "";
    return `  ${bot}, ${often}on seed ${seed} at tick ${tick}: ${reason}`;
  });
}

/** Node 20 has no `Map.groupBy`. */
function groupsBy<Item>(items: Item[], keyOf: (item: Item) => string[]): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = JSON.stringify(keyOf(item));
    groups.set(key, groups.get(key) ?? []);
    groups.get(key)?.push(item);
  }
  return [...groups.values()];
}
