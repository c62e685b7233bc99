import type { Cell } from "@formicary/engine";
import { type CreatureKind, Pose, type Rules } from "@formicary/protocol/colony";

/** Health is kept in hundredths, so that a small ant's bite in half a second still counts. */
export const HEALTH_SCALE = 100;

/** There are few enough of these to be objects. */
export interface Creature {
  /** Counts up through the match, so no player is ever told it. */
  readonly id: number;
  /** What views and questions call it. */
  readonly number: number;
  readonly kind: CreatureKind;
  space: number;
  cell: Cell;
  heading: number;
  /** Strides left of the step that it is taking. */
  owed: number;
  health: number;
  pose: Pose;
  /** Action beats left of a meal, or until a carcass that nobody moves is gone. */
  beatsLeft: number;
  /** Where a beetle grazes or a spider lies in wait. */
  readonly haunt: Cell;
  /** The serial of the ant that a spider has seen, or 0. */
  quarry: number;
  /** The colony that a raider marches on, or that a carcass is being carried to. */
  colony: number;
  /** Ants who have hold of it: the living stand and fight, and a carcass moves. */
  heldBy: number;
  /** It came with the night, and goes at sunrise. */
  readonly nocturnal: boolean;
}

interface Traits {
  health: number;
  /** A second. */
  damage: number;
  /** How many times an ant's strides its step takes, in tenths. */
  slowness: number;
  /** How many ants can get at it at once. */
  flanks: number;
  /** How many warriors an alarm calls for it. */
  menace: number;
}

export function traitsOf(rules: Rules, kind: CreatureKind): Traits {
  if (kind === "spider")
    return { health: rules.spiderHealth, damage: rules.spiderDamage, slowness: 8, flanks: 8, menace: 6 };
  if (kind === "beetle")
    return { health: rules.beetleHealth, damage: rules.beetleDamage, slowness: 50, flanks: 10, menace: 0 };
  return { health: rules.raiderHealth, damage: rules.raiderDamage, slowness: 15, flanks: 3, menace: 2 };
}

export function isDead(creature: Creature): boolean {
  return creature.pose === Pose.Dead;
}
