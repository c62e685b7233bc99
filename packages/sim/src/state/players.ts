import type { Happening } from "@formicary/protocol";
import { type ColonyEvent, type Rules, TICKS_PER_SECOND } from "@formicary/protocol/colony";

export interface Possession {
  readonly serial: number;
  /** The way that she is being steered. */
  dx: number;
  dy: number;
  /** The tick of her player's last word to her. */
  heardAt: number;
}

export interface Player {
  readonly name: string;
  readonly team: number;
  lost: boolean;
  surrendered?: boolean;
  /** Until this tick, this player's ants and their rivals' leave each other alone. */
  readonly truceUntil: number;
  /** Ants ever born to this player. */
  born: number;
  flagsEver: number;
  /** Cells that this player has had dug as urgent work. */
  urgentDigs: number;
  possession?: Possession;
  readonly events: Happening<ColonyEvent>[];
}

/** A player who comes into the match at `tick`. Their truce runs from then. */
export function createPlayer(rules: Rules, tick: number, name: string, team: number): Player {
  const truceUntil = tick + rules.truceSeconds * TICKS_PER_SECOND;
  return { name, team, lost: false, truceUntil, born: 0, flagsEver: 0, urgentDigs: 0, events: [] };
}

/** Rivals, neither of whom has a truce. */
export function isAtWarWith(one: Player, other: Player, tick: number): boolean {
  return one.team !== other.team && tick >= one.truceUntil && tick >= other.truceUntil;
}

/** A bit for each player that this one is at war with. */
export function foesOf(players: readonly Player[], player: number, tick: number): number {
  return players.reduce(
    (bits, other, bit) => bits | (Number(isAtWarWith(players[player], other, tick)) << bit),
    0,
  );
}
