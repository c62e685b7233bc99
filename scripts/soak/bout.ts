import type { Strength } from "@formicary/protocol";
import { type Strategy, TICKS_PER_MINUTE } from "@formicary/protocol/colony";
import { start, summary } from "./runs.ts";

/** Without a strategy, the autopilot draws its own. */
export interface Side {
  strength: Strength;
  strategy?: Strategy;
}

export interface Bout {
  seed: number;
  sides: readonly [Side, Side];
}

export interface Result {
  /** The place in `sides`, unless it was a draw. */
  winner?: number;
  /** Whether the loser's last queen died, and it did not go to the time limit. */
  isQueenDead: boolean;
  minutes: number;
}

/** One whole game of `duel` between two autopilots, under fog. */
export function fightBout({ seed, sides }: Bout): Result {
  const match = start("duel", seed);
  match.seats.forEach((seat, place) => {
    match.apply({ seat, host: false }, { type: "autopilot", on: true, ...sides[place] });
  });
  while (!match.outcome) match.step();
  const { winners } = match.outcome;
  return {
    winner: winners.length === 1 ? match.seats.indexOf(winners[0]) : undefined,
    isQueenDead: summary(match).players.some(({ lost }) => lost),
    minutes: match.tick / TICKS_PER_MINUTE,
  };
}
