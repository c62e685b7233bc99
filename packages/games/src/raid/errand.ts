// How the hero carries out `lead`, which is all that a mouse or a finger needs to say.
import { areaAhead, areaOf, type Hero, overlap, type Place } from "@formicary/protocol/raid";
import type { Battle, Fighter } from "./battle.ts";
import { standingAt, travel } from "./gaits.ts";
import { BREACH, beside, distanceTo, type Goal, isClear, NO_WAY, nextStep } from "./ways.ts";

const CARDINALS = [0, 2, 4, 6];

interface Leg {
  goal: Goal;
  /** The place in `structures` of what to strike from there. */
  target?: number;
}

/** The way to face, from a cell, so that a blow hits the structure. */
function lineOn(battle: Battle, kind: Hero, target: number, from: Place): number | undefined {
  const area = areaOf(battle.structures[target]);
  return CARDINALS.find((direction) => overlap(areaAhead(from, direction, battle.rules[kind]), area));
}

function legTo(battle: Battle, kind: Hero, cell: Place, target: number | undefined): Leg {
  const includes = (place: Place): boolean =>
    target === undefined
      ? place.x === cell.x && place.y === cell.y
      : lineOn(battle, kind, target, place) !== undefined;
  return {
    target,
    goal: { name: `hero to ${target ?? [cell.x, cell.y]}`, march: "round", towards: cell, includes },
  };
}

/** The errand itself, or where it is walled off, the first thing to be broken. None if neither can be done. */
export function nextLeg(battle: Battle, hero: Place, kind: Hero, errand: Battle["errand"]): Leg | undefined {
  if (!errand) return undefined;
  const whole = legTo(battle, kind, errand, errand.target);
  const distance = distanceTo(battle, whole.goal, hero);
  if (distance < BREACH) return whole;
  if (distance === NO_WAY) return undefined;

  let at = hero;
  while (isClear(battle, at.x, at.y)) at = beside(at, nextStep(battle, whole.goal, at) ?? 0);
  const breach = legTo(battle, kind, at, standingAt(battle, at));
  return distanceTo(battle, breach.goal, hero) < BREACH ? breach : undefined;
}

/** True if she stands in line with something that she is to strike. */
export function runErrand(battle: Battle, hero: Fighter, kind: Hero): boolean {
  const { errand, structures } = battle;
  const isRazed = errand?.target !== undefined && structures[errand.target].health === 0;
  const leg = isRazed ? undefined : nextLeg(battle, hero, kind, errand);
  if (leg) travel(battle, hero, () => nextStep(battle, leg.goal, hero));
  if (leg && !leg.goal.includes(hero)) return false;

  hero.facing -= hero.facing % 2;
  if (leg?.target === undefined) {
    battle.errand = undefined;
    return false;
  }
  hero.facing = lineOn(battle, kind, leg.target, hero) ?? hero.facing;
  return true;
}
