import { removeRows } from "@formicary/engine";
import { Caste, JOB_NAMES, Job } from "@formicary/protocol/colony";
import { addAnt, newbornBelly } from "../life/births.ts";
import { antName } from "../life/names.ts";
import { beatsToHatch, foodDueAt, type Young } from "../state/brood.ts";
import { type Colony, workersOf } from "../state/colonies.ts";
import { record } from "../state/events.ts";
import { SWAPPABLE_JOBS, workersWanted } from "../state/mix.ts";
import { nurseryAt } from "../state/nest.ts";
import type { Nursery } from "../state/nurseries.ts";
import { nestSpace } from "../state/terrain.ts";
import type { World } from "../state/world.ts";

/** A young queen carries this part of what she was fed to her new store. */
const DOWRY_FRACTION = 4;

/** One action beat of growth for every young that is in a nursery, tended and fed. */
export function incubate(world: World): void {
  const { brood, rules } = world;
  const hatched: Young[] = [];
  for (let young = 0 as Young; young < brood.count; young++) {
    const colony = world.colonies[brood.colony[young]];
    const nursery = nurseryAt(colony.nest, brood.cell[young]);
    if (!nursery || nursery.care === 0 || !isFed(world, young, nursery)) continue;
    nursery.care--;
    if (++brood.growth[young] < beatsToHatch(rules)) continue;
    nursery.brood--;
    hatch(world, young, colony);
    hatched.push(young);
  }
  removeRows(brood, hatched);
}

function isFed({ brood, rules }: World, young: Young, nursery: Nursery): boolean {
  const due = foodDueAt(rules, brood.caste[young], brood.growth[young] + 1) - brood.fed[young];
  const given = Math.min(due, nursery.larder);
  nursery.larder -= given;
  nursery.appetite -= given;
  brood.fed[young] += given;
  return given === due;
}

function hatch(world: World, young: Young, colony: Colony): void {
  const { ants, brood } = world;
  const [caste, cell, fed] = [brood.caste[young], brood.cell[young], brood.fed[young]];
  const job =
    caste === Caste.Worker ? jobForNewborn(colony) : caste === Caste.Warrior ? Job.Warrior : Job.Queen;
  const ant = addAnt(world, colony, job, cell, newbornBelly(world, job, fed));
  if (colony.founding && caste === Caste.Queen) {
    colony.founding.stage = "hatched";
    ants.load[ant] = Math.floor(fed / DOWRY_FRACTION);
  }
  world.ledger.consumed += fed - ants.load[ant];
  colony.broodOf[caste]--;
  record(world, colony, nestSpace(colony.id), cell, {
    kind: "hatched",
    name: antName(ants.id[ant]),
    job: JOB_NAMES[job],
  });
}

function jobForNewborn(colony: Colony): Job {
  colony.mix.wanted = workersWanted(colony.mix, workersOf(colony) + 1);
  return SWAPPABLE_JOBS.find((job) => colony.inJob[job] < colony.mix.wanted[job]) ?? Job.Explorer;
}
