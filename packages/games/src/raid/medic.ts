import { squaredDistance } from "@formicary/engine";
import { covers, isHero, isInRange } from "@formicary/protocol/raid";
import type { Battle, Fighter } from "./battle.ts";
import type { Blows } from "./blows.ts";
import { bearing, travel } from "./gaits.ts";
import { nearest } from "./ways.ts";

/** She comes no nearer than her range, which keeps her out of most fire. */
export function tend(battle: Battle, medic: Fighter, blows: Blows): void {
  const { range, spread, healing } = battle.rules.medic;
  const others = battle.units.filter(({ kind }) => kind !== "medic");
  const nearestOf = (units: Fighter[]): Fighter | undefined =>
    nearest(units, (unit) => squaredDistance(medic, unit));

  const patient = nearestOf(others.filter(({ kind, health }) => health < battle.rules[kind].health));
  const charge = patient ?? nearestOf(others.filter(({ kind }) => !isHero(kind))) ?? nearestOf(others);
  if (!charge) return;
  travel(battle, medic, () => (isInRange(medic, charge, range) ? undefined : bearing(medic, charge)));
  if (!patient || !isInRange(medic, patient, range)) return;

  const area = { x: patient.x, y: patient.y, spread };
  medic.hitting = area;
  medic.facing = bearing(medic, patient) ?? medic.facing;
  for (const unit of others) if (covers(area, unit)) blows.wound(unit, -healing);
}
