import { removeRows } from "@formicary/engine";
import { Burden, type CauseOfDeath, JOB_NAMES, Job } from "@formicary/protocol/colony";
import { countIn, setFlag, setPost } from "../life/errands.ts";
import { antName } from "../life/names.ts";
import { endColony, settleSurvivors } from "../life/succession.ts";
import { type Ant, NO_ANT } from "../state/ants.ts";
import type { Young } from "../state/brood.ts";
import type { Colony } from "../state/colonies.ts";
import { record } from "../state/events.ts";
import { colonyOf, type World } from "../state/world.ts";

/** Releases the dead in one pass, last in the tick, so that rows hold still for every other system. */
export function bury(world: World): void {
  const { dying } = world;
  for (const [ant, fate] of dying) if (fate !== "scattered") mourn(world, ant, colonyOf(world, ant), fate);
  settleSurvivors(world);
  if (dying.size === 0) return;

  const dead = [...dying.keys()].sort((first, second) => first - second);
  for (const ant of dead) release(world, ant, colonyOf(world, ant));
  removeRows(world.ants, dead);
  for (const colony of world.colonies) {
    if (colony.queen !== NO_ANT)
      colony.queen = (colony.queen - dead.filter((ant) => ant < colony.queen).length) as Ant;
  }
  dying.clear();
}

function mourn(world: World, ant: Ant, colony: Colony, cause: CauseOfDeath): void {
  const { ants } = world;
  const [space, cell, job] = [ants.space[ant], ants.cell[ant], ants.job[ant]];
  colony.deaths[cause]++;
  record(world, colony, space, cell, {
    kind: "died",
    cause,
    name: antName(ants.id[ant]),
    job: JOB_NAMES[job],
  });
  if (ant === colony.queen) {
    record(world, colony, space, cell, { kind: "ended", cause });
    endColony(world, colony);
  } else if (job === Job.Queen) {
    colony.founding = undefined;
  }
}

function release(world: World, ant: Ant, colony: Colony): void {
  const { ants, brood } = world;
  world.ledger.consumed += ants.load[ant];
  setPost(world, ant, undefined);
  setFlag(world, ant, undefined);
  countIn(world, ant, -1);
  if (ants.jaws[ant] !== Burden.Eggs) return;
  for (let young = 0 as Young; young < brood.count; young++) {
    if (brood.carrier[young] !== ants.serial[ant]) continue;
    brood.carrier[young] = 0;
    colony.eggsWaiting++;
  }
}
