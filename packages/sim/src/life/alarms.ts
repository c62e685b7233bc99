import type { Cell } from "@formicary/engine";
import { type Foe, TICKS_PER_SECOND } from "@formicary/protocol/colony";
import { gapBetween } from "../space/pursuit.ts";
import { NO_ANT } from "../state/ants.ts";
import { ALARM_BEATS, type Colony } from "../state/colonies.ts";
import { record } from "../state/events.ts";
import { nestSpace } from "../state/terrain.ts";
import { spaceOf, type World } from "../state/world.ts";

/** One alarm stands for everything within this many cells. */
export const ALARM_REACH = 8;
const MOST_ALARMS = 8;
const TICKS_BETWEEN_REPORTS = 15 * TICKS_PER_SECOND;

/** Leaves alarm scent that calls for `menace` more warriors on this beat. */
export function raiseAlarm(
  world: World,
  colony: Colony,
  space: number,
  cell: Cell,
  by: Foe,
  menace: number,
): void {
  const { alarms } = colony;
  const near = alarms.find(
    (alarm) => alarm.space === space && gapBetween(spaceOf(world, space), alarm.cell, cell) <= ALARM_REACH,
  );
  if (near) {
    near.beatsLeft = ALARM_BEATS;
    if (near.menace === 0 || by === "raider") near.by = by;
    near.menace += menace;
  } else if (alarms.push({ space, cell, by, menace, beatsLeft: ALARM_BEATS }) > MOST_ALARMS) {
    alarms.shift();
  }
}

/** A long fight is reported once. */
export function reportAttack(world: World, colony: Colony, space: number, cell: Cell, by: Foe): void {
  if (world.tick >= colony.nextAttackReport && colony.queen !== NO_ANT)
    record(world, colony, space, cell, { kind: "attacked", by });
  colony.nextAttackReport = world.tick + TICKS_BETWEEN_REPORTS;
}

/** So is a long invasion. `by` is the invaders' player. */
export function reportInvasion(world: World, colony: Colony, cell: Cell, by: number): void {
  if (world.tick >= colony.nextInvasionReport && colony.queen !== NO_ANT)
    record(world, colony, nestSpace(colony.id), cell, { kind: "invaded", by });
  colony.nextInvasionReport = world.tick + TICKS_BETWEEN_REPORTS;
}
