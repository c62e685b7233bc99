/** How well the computer plays a seat. None of them sees or does anything that a person could not. */
export const STRENGTHS = ["easy", "normal", "hard"] as const;
export type Strength = (typeof STRENGTHS)[number];

/** How one seat enters a match. */
export interface Starter {
  seat: string;
  /** Seats with the same number win together, and see the same. */
  team: number;
  /** Of the computer, whenever nobody is at the seat. */
  strength: Strength;
  /** In a running game: it has lost, and others play on. */
  out?: boolean;
}

/** Whose side a seat that is added to a running match is on: the host's, or its own. */
export const ALLEGIANCES = ["ally", "rival"] as const;
export type Allegiance = (typeof ALLEGIANCES)[number];
