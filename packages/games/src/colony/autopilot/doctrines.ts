import type { Strategy } from "@formicary/protocol/colony";

/** How a strategy builds up to war. Numbers of ants are a player's, over all their colonies. */
export interface Doctrine {
  /** The warriors' share while it grows, and once it has `armsAt` ants. */
  growing: number;
  armed: number;
  armsAt: number;
  /** The warriors that it wants for a first raid. */
  firstRaid: number;
  /** The percentage of its warriors that wait in the shaft, even with no foe in sight. */
  garrison: number;
  /** Whether it follows a beaten raid home. */
  strikesBack: boolean;
  raisesQueens: boolean;
  /** Why it is waiting. */
  creed: string;
}

export const DOCTRINES: Readonly<Record<Strategy, Doctrine>> = {
  rush: {
    growing: 10,
    armed: 55,
    armsAt: 35,
    firstRaid: 28,
    garrison: 0,
    strikesBack: false,
    raisesQueens: false,
    creed: "It means to strike before a rival is ready",
  },
  greed: {
    growing: 9,
    armed: 55,
    armsAt: 240,
    firstRaid: 200,
    garrison: 0,
    strikesBack: false,
    raisesQueens: true,
    creed: "It means to outgrow its rivals first",
  },
  defence: {
    growing: 10,
    armed: 26,
    armsAt: 35,
    firstRaid: 130,
    garrison: 50,
    strikesBack: true,
    raisesQueens: false,
    creed: "It means to hold its shaft, and strike back",
  },
};
