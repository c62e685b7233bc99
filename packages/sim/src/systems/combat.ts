import type { Cell } from "@formicary/engine";
import { Job, Pose } from "@formicary/protocol/colony";
import { BEARERS_NEEDED } from "../creatures/beetle.ts";
import { raiseAlarm, reportAttack } from "../life/alarms.ts";
import { biteOf } from "../life/bodies.ts";
import { flanksOf } from "../life/flanks.ts";
import { markOf } from "../life/foes.ts";
import { type Melee, strike, type Wound } from "../life/melee.ts";
import { isPossessed } from "../life/possession.ts";
import { skirmish } from "../life/skirmish.ts";
import type { Crowding } from "../space/crowding.ts";
import { isTouching } from "../space/pursuit.ts";
import type { Ant } from "../state/ants.ts";
import type { Colony } from "../state/colonies.ts";
import { type Creature, HEALTH_SCALE, isDead, traitsOf } from "../state/creatures.ts";
import { record } from "../state/events.ts";
import { Task, Way } from "../state/tasks.ts";
import { colonyOf, hasRivals, spaceOf, type World } from "../state/world.ts";
import { BEATS_PER_SECOND } from "../timelines.ts";

const TO_CRACK_A_BEETLE = 3;
const MEAL_BEATS = 4;
const CARCASS_BEATS = 240;

export function fight(world: World, crowding: Crowding): void {
  const melee: Melee = { wounds: new Map(), bites: new Map(), biters: new Set() };
  const touching = (space: number, cell: Cell): Ant[] =>
    crowding
      .antsNear(space, cell, 1)
      .filter(
        (ant) => !world.dying.has(ant) && isTouching(spaceOf(world, space), cell, world.ants.cell[ant]),
      );

  for (const creature of world.creatures.values()) {
    if (isDead(creature)) bear(world, creature, touching(creature.space, creature.cell));
    else grapple(world, melee, creature, touching(creature.space, creature.cell));
  }
  if (hasRivals(world)) skirmish(world, melee, crowding);

  for (const [creature, { damage, striker }] of melee.bites) hurtCreature(world, creature, damage, striker);
  for (const [ant, wound] of melee.wounds) hurtAnt(world, ant, wound);
  for (const ant of melee.biters) world.ants.bitAt[ant] = world.tick;
}

function grapple(world: World, melee: Melee, creature: Creature, touching: Ant[]): void {
  const { ants } = world;
  const { damage, flanks } = traitsOf(world.rules, creature.kind);
  const isAfterIt = (ant: Ant): boolean =>
    (ants.task[ant] === Task.Fight && ants.mark[ant] === markOf(creature)) || isPossessed(world, ant);
  // The sturdiest push to the front.
  const engaged = (creature.kind === "beetle" ? touching.filter(isAfterIt) : touching).sort(
    (first, second) => ants.health[second] - ants.health[first],
  );
  const biters = engaged.filter((ant) => !melee.biters.has(ant)).slice(0, flanks);
  for (const ant of biters) melee.biters.add(ant);
  creature.heldBy = engaged.length;

  const isUnharmed = creature.kind === "beetle" ? biters.length < TO_CRACK_A_BEETLE : biters.length === 0;
  if (!isUnharmed) {
    // A worker's jaws barely close on a spider's leg.
    const blow = (ant: Ant): number =>
      biteOf(world, ant) >> Number(creature.kind === "spider" && ants.job[ant] !== Job.Warrior);
    melee.bites.set(creature, {
      damage: biters.reduce((sum, ant) => sum + blow(ant), 0),
      striker: colonyOf(world, biters[0]),
    });
  }

  if (creature.beatsLeft > 0 && biters.length <= 1) {
    creature.beatsLeft--;
    return;
  }
  creature.beatsLeft = 0;
  creature.pose =
    engaged.length > 0 && !(isUnharmed && creature.kind === "beetle") ? Pose.Biting : Pose.Walking;
  if (creature.pose === Pose.Walking) return;
  // A beetle lashes out at whoever is in front. A hunter finishes off the weakest.
  const victims = creature.kind === "beetle" ? engaged : engaged.toReversed();
  const victim = victims.find((ant) => hasOpenFlank(world, melee, ant));
  const blow = (damage * HEALTH_SCALE) / BEATS_PER_SECOND.action;
  if (victim !== undefined)
    strike(world, melee, victim, blow, {
      by: creature.kind,
      eater: creature.kind === "spider" ? creature : undefined,
    });
}

function hasOpenFlank(world: World, { wounds }: Melee, ant: Ant): boolean {
  return (wounds.get(ant)?.attackers ?? 0) < flanksOf(world, ant);
}

function hurtAnt(world: World, ant: Ant, { damage, by, striker, eater }: Wound): void {
  const { ants } = world;
  const colony = colonyOf(world, ant);
  ants.health[ant] -= damage;
  if (by === "ant") raiseAlarm(world, colony, ants.space[ant], ants.cell[ant], by, 2);
  if (by !== "beetle") reportAttack(world, colony, ants.space[ant], ants.cell[ant], by);
  if (ants.health[ant] > 0) return;
  world.dying.set(ant, "combat");
  if (striker) striker.kills.ant++;
  if (striker && ant === colony.queen) {
    striker.conquests++;
    record(world, striker, ants.space[ant], ants.cell[ant], { kind: "conquered", rival: colony.number });
  }
  if (eater) Object.assign(eater, { pose: Pose.Feeding, beatsLeft: MEAL_BEATS });
}

function hurtCreature(world: World, creature: Creature, damage: number, striker: Colony): void {
  creature.health -= damage;
  if (creature.health > 0) return;
  striker.kills[creature.kind]++;
  // A wave's raiders fall by the hundred, and would crowd out all other news.
  if (creature.kind !== "raider")
    record(world, striker, creature.space, creature.cell, { kind: "killed", creature: creature.kind });
  if (creature.kind === "beetle")
    Object.assign(creature, {
      health: 0,
      pose: Pose.Dead,
      beatsLeft: CARCASS_BEATS,
      colony: striker.id,
      heldBy: 0,
    });
  else world.creatures.delete(creature.id);
}

function bear(world: World, carcass: Creature, touching: Ant[]): void {
  const { ants } = world;
  const isBearer = (ant: Ant): boolean =>
    ants.task[ant] === Task.Haul && ants.way[ant] === Way.Chase && ants.mark[ant] === markOf(carcass);
  carcass.heldBy = touching.filter(isBearer).length;
  if (carcass.heldBy < BEARERS_NEEDED && --carcass.beatsLeft === 0) world.creatures.delete(carcass.id);
}
