import type { Strength } from "@formicary/protocol";

/** All that sets the strengths apart: how often one looks, and what it thinks of. Their ants are the same. */
export interface Wits {
  secondsBetweenThoughts: number;
  /** How far from home it heeds a rival's warriors, to meet them in the shaft. At 0 it leaves them to the alarm. */
  heeds: number;
  /** The percentage of a strategy's first raid that it waits for. */
  patience: number;
  /** The least share of warriors that it thinks safe in versus, whatever its strategy. */
  leastWarriors: number;
  /** It sends foragers to the best pile that it knows of. */
  flagsFood: boolean;
  /** It breeds and raids by the rival's warriors that it has seen, and calls a raid home to save its queen. */
  countsRivals: boolean;
  /** A strategy that it drew is only an opening. If that has not won after this long, it turns to greed. */
  openingSeconds?: number;
}

export const WITS: Readonly<Record<Strength, Wits>> = {
  easy: {
    secondsBetweenThoughts: 20,
    heeds: 0,
    patience: 40,
    leastWarriors: 0,
    flagsFood: false,
    countsRivals: false,
  },
  normal: {
    secondsBetweenThoughts: 2,
    heeds: 30,
    patience: 100,
    leastWarriors: 0,
    flagsFood: false,
    countsRivals: false,
  },
  hard: {
    secondsBetweenThoughts: 2,
    heeds: 45,
    patience: 100,
    leastWarriors: 20,
    flagsFood: true,
    countsRivals: true,
    openingSeconds: 400,
  },
};
