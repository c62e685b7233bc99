import type { ColonyMap } from "@formicary/protocol/colony";
import type { Entrant } from "./entrants.ts";
import { type Referee, refereeBout } from "./referee.ts";
import { betterOf, type GameRecord, type Standing, standingOf } from "./standings.ts";

export const FORMATS = ["round-robin", "knockout"] as const;

interface TournamentPlan extends Referee {
  /** It has two sides. */
  map: ColonyMap;
  /** With different names, the best first if it is a knockout. */
  entrants: Entrant[];
  format: (typeof FORMATS)[number];
  seeds: number[];
  ticks: number;
  workers: number;
  /** Stores a game's replay, and gives its name. Without it, none is recorded. */
  keepReplay?(number: number, game: GameRecord, replay: Uint8Array): Promise<string | undefined>;
  /** Is given the warnings that its bots earned. */
  onGame(warnings: string[]): void;
}

export interface TournamentResult {
  /** The best first. */
  standings: Standing[];
  games: GameRecord[];
}

type Pair = [Entrant, Entrant];

export function gameCount({
  entrants: { length },
  format,
  seeds,
}: Pick<TournamentPlan, "entrants" | "format" | "seeds">): number {
  return 2 * seeds.length * (format === "knockout" ? length - 1 : (length * (length - 1)) / 2);
}

/** Its results are in the same order, and the same, at any number of workers. */
export async function playTournament(plan: TournamentPlan): Promise<TournamentResult> {
  const { entrants, format } = plan;
  const games: GameRecord[] = [];
  const roundsSurvived = new Map(entrants.map(({ name }) => [name, 0]));
  if (format === "round-robin") {
    const pairs = entrants.flatMap((one, place) =>
      entrants.slice(place + 1).map((other): Pair => [one, other]),
    );
    games.push(...(await playRound(plan, pairs, 1, 0)));
  }
  for (let [field, round] = [entrants, 1]; format === "knockout" && field.length > 1; round++) {
    // The best have byes, as many as bring the field to a power of two, and then the best left meets the worst.
    const left = 2 ** Math.ceil(Math.log2(field.length) - 1);
    const byes = field.slice(0, 2 * left - field.length);
    const pairs = field
      .slice(byes.length, left)
      .map((one, place): Pair => [one, field[field.length - 1 - place]]);
    const played = await playRound(plan, pairs, round, games.length);
    const winners = pairs.map(([one, other]) => {
      const own = played.filter(({ bots }) => bots.includes(one.name));
      return betterOf([one.name, other.name], own) === one.name ? one : other;
    });
    games.push(...played);
    field = [...byes, ...winners];
    for (const { name } of field) roundsSurvived.set(name, round);
  }
  const progress = ({ bot }: Standing): number => roundsSurvived.get(bot) ?? 0;
  const standings = entrants.map(({ name }) => standingOf(name, games));
  return {
    standings: standings.sort((one, other) => progress(other) - progress(one) || other.score - one.score),
    games,
  };
}

/** Each pair on each seed, from both sides. */
async function playRound(
  plan: TournamentPlan,
  pairs: Pair[],
  round: number,
  gamesBefore: number,
): Promise<GameRecord[]> {
  const { map, ticks, seeds, workers, keepReplay, onGame } = plan;
  const bouts = pairs.flatMap(([one, other]) =>
    seeds.flatMap((seed) =>
      [[one, other] as Pair, [other, one] as Pair].map((entrants) => ({ seed, entrants })),
    ),
  );
  const games: GameRecord[] = [];
  const waiting = bouts.entries();
  async function work(): Promise<void> {
    for (const [place, { seed, entrants }] of waiting) {
      const result = await refereeBout(
        { map, seed, entrants, ticks, record: !!keepReplay, forfeits: [] },
        plan,
      );
      const bots: GameRecord["bots"] = [entrants[0].name, entrants[1].name];
      const game: GameRecord = {
        round,
        seed,
        bots,
        winner: result.winner === undefined ? null : bots[result.winner],
        reason: result.reason,
        ticks: result.ticks,
        hash: result.hash,
        forfeits: result.forfeits.map(({ side, tick, reason }) => ({
          bot: bots[side],
          tick: Math.max(0, tick),
          reason,
        })),
      };
      if (result.replay) game.replay = await keepReplay?.(gamesBefore + place + 1, game, result.replay);
      games[place] = game;
      onGame(result.warnings);
    }
  }
  await Promise.all(Array.from({ length: workers }, work));
  return games;
}
