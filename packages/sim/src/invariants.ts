import { isOpen, Job, TICKS_PER_SECOND } from "@formicary/protocol/colony";
import { remainingFood } from "./ledger.ts";
import { type Ant, NO_ANT } from "./state/ants.ts";
import type { Young } from "./state/brood.ts";
import type { Colony } from "./state/colonies.ts";
import { roomIn } from "./state/food-stores.ts";
import { nurseryAt, storeAt } from "./state/nest.ts";
import { Task, Wait } from "./state/tasks.ts";
import { spaceOf, type World } from "./state/world.ts";
import { isCrawling } from "./timelines.ts";

const STUCK_TICKS = 10 * TICKS_PER_SECOND;

/** Describes the first thing that should not be so, if any is. */
export function brokenInvariant(world: World): string | undefined {
  return damageIn(world) ?? stuckAnt(world);
}

/** Describes the first thing that no play could bring about. */
export function damageIn(world: World): string | undefined {
  const { initial, added, consumed } = world.ledger;
  const remaining = remainingFood(world);
  if (initial + added !== consumed + remaining) {
    return `The food ledger is out: ${initial} initial + ${added} added, but ${consumed} consumed + ${remaining} remaining`;
  }
  const { ants } = world;
  for (let ant = 0 as Ant; ant < ants.count; ant++) {
    if (ants.task[ant] !== Task.Fly && !isOpen(spaceOf(world, ants.space[ant]).ground[ants.cell[ant]]))
      return `${nameOf(world, ant)} is inside solid ground`;
  }
  for (const { id, kind, space, cell } of world.creatures.values()) {
    if (!isOpen(spaceOf(world, space).ground[cell])) return `The ${kind} ${id} is inside solid ground`;
  }
  for (const colony of world.colonies) {
    const fault = faultOfAdults(world, colony) ?? faultOfRooms(world, colony);
    if (fault) return `Colony ${colony.id} ${fault}`;
  }
  return undefined;
}

/** Not damage: in a crowd of thousands, an ant can lose the race for a store time after time. */
function stuckAnt(world: World): string | undefined {
  const { ants, timelines } = world;
  if (isCrawling(timelines.movement) || isCrawling(timelines.action)) return undefined;
  for (let ant = 0 as Ant; ant < ants.count; ant++) {
    if (ants.wait[ant] === Wait.None && world.tick - ants.progressAt[ant] > STUCK_TICKS)
      return `${nameOf(world, ant)} has gone 10 s with no progress and no reason`;
  }
  return undefined;
}

function nameOf({ ants }: World, ant: Ant): string {
  return `Ant ${ants.id[ant]} (task ${Task[ants.task[ant]]})`;
}

function faultOfAdults({ ants }: World, colony: Colony): string | undefined {
  const inJob = [...colony.inJob];
  const atTask = [...colony.atTask];
  const posted = new Map(colony.nest.stores.map((store) => [store, store.workers]));
  const flagged = new Map(colony.flags.map(({ id, assigned }) => [id, assigned]));
  for (let ant = 0 as Ant; ant < ants.count; ant++) {
    if (ants.colony[ant] !== colony.id) continue;
    if (ants.flag[ant] !== 0) flagged.set(ants.flag[ant], (flagged.get(ants.flag[ant]) ?? 0) - 1);
    inJob[ants.job[ant]]--;
    atTask[ants.task[ant]]--;
    const store = storeAt(colony.nest, ants.post[ant]);
    if (store) posted.set(store, (posted.get(store) ?? 0) - 1);
  }
  if ([...inJob, ...atTask, ...posted.values(), ...flagged.values()].some((left) => left !== 0))
    return "has miscounted its ants";
  const { queen } = colony;
  return queen !== NO_ANT && (ants.job[queen] !== Job.Queen || ants.colony[queen] !== colony.id)
    ? "has mistaken its queen"
    : undefined;
}

function faultOfRooms(
  { brood, rules }: World,
  { id, nest, broodOf, eggsWaiting }: Colony,
): string | undefined {
  if (nest.stores.some((store) => store.food < 0 || roomIn(rules, store) < 0))
    return "has a store outside its capacity";
  const byCaste = [...broodOf];
  let cradled = nest.nurseries.reduce((sum, nursery) => sum + nursery.brood, 0);
  let waiting = eggsWaiting;
  for (let young = 0 as Young; young < brood.count; young++) {
    if (brood.colony[young] !== id) continue;
    byCaste[brood.caste[young]]--;
    if (nurseryAt(nest, brood.cell[young])) cradled--;
    else if (brood.carrier[young] === 0) waiting--;
  }
  return [...byCaste, cradled, waiting].some((left) => left !== 0) ? "has miscounted its brood" : undefined;
}
