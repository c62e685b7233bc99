import {
  type Hero,
  type Rules,
  type StructureKind,
  TICKS_PER_SECOND,
  type Troop,
  type Way,
} from "@formicary/protocol/raid";

/** For entry points 1, 2 and 3. */
export const TROOP_KEYS: Record<Troop, readonly string[]> = {
  raider: ["z", "x", "c"],
  spitter: ["i", "o", "p"],
  mimic: ["t", "y", "u"],
  winged: ["v", "b", "n"],
  bomber: ["j", "k", "l"],
  medic: ["h"],
};

export const WAY_KEYS: Record<string, Way> = {
  w: "north",
  a: "west",
  s: "south",
  d: "east",
  ArrowUp: "north",
  ArrowLeft: "west",
  ArrowDown: "south",
  ArrowRight: "east",
};

const square = (spread: number): string => `${2 * spread + 1}\u00a0×\u00a0${2 * spread + 1}`;

/** From the match's own rules, since a map may change any number. */
export function behaviours(rules: Rules): Record<Troop | Hero | StructureKind, string> {
  const { spitter, mimic, medic, majorSpecial, queen, queenSpecial, glue, burst } = rules;
  return {
    raider: "Bites the nearest building.",
    spitter: `Spits from ${spitter.range} cells away, over walls.`,
    mimic: `A spitter that cannot be targeted for ${mimic.seconds} s. Splash still hurts her.`,
    winged: "Flies over walls, and out of reach of guard posts.",
    bomber: "Flies fast, and goes for defences first.",
    medic: `Flies to the wounded, and heals ${square(medic.spread)} from ${medic.range} cells away.`,
    major: `Bites the cell ahead. Special: ${majorSpecial.damage * TICKS_PER_SECOND} damage a second to all within ${majorSpecial.range} cells.`,
    queen: `Hits ${square(queen.spread)}, ${queen.ahead} cells ahead. Special: ${square(queenSpecial.spread)}, ${queenSpecial.ahead} ahead, after ${queenSpecial.seconds} s.`,
    guard: "Shoots one ant on the ground.",
    glue: `Splashes ${square(glue.spread)}, on the ground and in the air.`,
    wall: `From level ${burst.fromLevel} it bursts as it falls: ${burst.damage} damage in ${square(burst.spread)}.`,
    garden: "Harmless, but it must fall.",
    royal: "Harmless, but it must fall.",
  };
}
