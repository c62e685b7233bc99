/** One game, as it is reported. */
export interface GameRecord {
  /** Of a knockout, from 1. A round robin has one. */
  round: number;
  seed: number;
  /** In the order of the map's sides. */
  bots: [string, string];
  /** Null for a draw. */
  winner: string | null;
  reason: string;
  ticks: number;
  hash: string;
  forfeits: { bot: string; tick: number; reason: string }[];
  /** A file's name, in the tournament's folder. */
  replay?: string;
}

export interface Standing {
  bot: string;
  played: number;
  won: number;
  drawn: number;
  lost: number;
  forfeited: number;
  /** From 0 to 1, with a draw as half a win. */
  score: number;
  /** Where its true score lies, with 95% confidence. */
  low: number;
  high: number;
}

const Z_95 = 1.959964;

/** Wilson's interval, which unlike the usual one stays within 0 and 1 and is not empty after a clean sweep. */
export function wilson(score: number, games: number): { low: number; high: number } {
  if (games === 0) return { low: 0, high: 1 };
  const pull = Z_95 ** 2 / games;
  const middle = (score + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * score * (1 - score) + pull ** 2 / 4) / (1 + pull);
  const rounded = (value: number): number => Math.round(value * 1000) / 1000 + 0;
  return { low: rounded(middle - reach), high: rounded(middle + reach) };
}

export function standingOf(bot: string, all: readonly GameRecord[]): Standing {
  const games = all.filter(({ bots }) => bots.includes(bot));
  const count = (holds: (game: GameRecord) => boolean): number => games.filter(holds).length;
  const hasForfeited = ({ forfeits }: GameRecord): boolean => forfeits.some((each) => each.bot === bot);
  const played = games.length;
  const won = count(({ winner }) => winner === bot);
  // Where both forfeit, both lose.
  const drawn = count((game) => game.winner === null && !hasForfeited(game));
  const score = played === 0 ? 0 : (won + drawn / 2) / played;
  return {
    bot,
    played,
    won,
    drawn,
    lost: played - won - drawn,
    forfeited: count(hasForfeited),
    score,
    ...wilson(score, played),
  };
}

/** Of two that have met: the higher score, then the quicker wins, and then the first. */
export function betterOf(pair: readonly [string, string], games: readonly GameRecord[]): string {
  const ticksToWin = (bot: string): number =>
    games.reduce((sum, game) => sum + (game.winner === bot ? game.ticks : 0), 0);
  const [first, second] = pair;
  const lead =
    standingOf(second, games).score - standingOf(first, games).score ||
    ticksToWin(first) - ticksToWin(second);
  return lead > 0 ? second : first;
}
