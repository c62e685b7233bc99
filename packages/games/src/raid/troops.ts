import { squaredDistance } from "@formicary/engine";
import {
  areaOf,
  flies,
  isDefence,
  isInRange,
  nearestCell,
  type Place,
  type Structure,
  type Troop,
} from "@formicary/protocol/raid";
import { type Battle, type Fighter, fury } from "./battle.ts";
import type { Blows } from "./blows.ts";
import { bearing, standingAt, travel } from "./gaits.ts";
import { beside, type Goal, nearest, nextStep } from "./ways.ts";

type Attacker = Exclude<Troop, "medic">;

/** She hits her target or what bars the way to it, and otherwise goes on towards it. */
export function attack(battle: Battle, unit: Fighter, kind: Attacker, blows: Blows): void {
  const { structures, march, rules } = battle;
  if (unit.target === undefined || structures[unit.target].health === 0) unit.target = choose(battle, unit);
  if (unit.target === undefined) return;

  const target = structures[unit.target];
  const { range, damage } = rules[kind];
  const includes = (place: Place): boolean => isInRange(place, nearestCell(areaOf(target), place), range);
  const goal: Goal = { name: `${unit.target} within ${range}`, march, towards: target, includes };

  const victim = includes(unit) ? target : flies(kind) ? undefined : barrier(battle, goal, unit);
  if (victim) {
    const cell = nearestCell(areaOf(victim), unit);
    unit.hitting = { ...cell, spread: 0 };
    unit.facing = bearing(unit, cell) ?? unit.facing;
    blows.batter(victim, damage * fury(battle));
    return;
  }
  travel(battle, unit, () => {
    if (includes(unit)) return undefined;
    if (flies(kind)) return bearing(unit, target);
    return barrier(battle, goal, unit) ? undefined : nextStep(battle, goal, unit);
  });
}

/** She keeps to her choice until it falls, or a way round a wall could have her turning back for ever. */
function choose({ structures }: Battle, unit: Fighter): number | undefined {
  const buildings = structures.filter(({ kind, health }) => kind !== "wall" && health > 0);
  const defences = unit.kind === "bomber" ? buildings.filter(({ kind }) => isDefence(kind)) : [];
  const chosen = nearest(defences.length > 0 ? defences : buildings, (building) =>
    squaredDistance(unit, nearestCell(areaOf(building), unit)),
  );
  return chosen && structures.indexOf(chosen);
}

function barrier(battle: Battle, goal: Goal, from: Place): Structure | undefined {
  const direction = nextStep(battle, goal, from);
  const place = direction === undefined ? undefined : standingAt(battle, beside(from, direction));
  return place === undefined ? undefined : battle.structures[place];
}
