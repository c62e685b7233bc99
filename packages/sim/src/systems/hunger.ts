import { Job } from "@formicary/protocol/colony";
import { eat, fullHealth, isHungry, needsFood } from "../life/bodies.ts";
import { finish } from "../life/errands.ts";
import { isPossessed } from "../life/possession.ts";
import { canEatAtHome, isFamine } from "../life/supplies.ts";
import { type Ant, NO_ANT } from "../state/ants.ts";
import type { Colony } from "../state/colonies.ts";
import { record } from "../state/events.ts";
import { Task } from "../state/tasks.ts";
import { nestSpace } from "../state/terrain.ts";
import { colonyOf, type World } from "../state/world.ts";

/** An ant in want thinks again this often: soon enough to save her, seldom enough to let her dig out. */
const RETHINK_SECONDS = 4;
const SECONDS_TO_HEAL = 100;
/** Nobody heals in a fight, or a queen would mend faster than a tunnel full of foes could bite. */
const TICKS_TO_CATCH_BREATH = 30;
/** These lead to a meal for her or the queen already, or cannot be left, or are soon over. */
const NOT_INTERRUPTED: ReadonlySet<Task> = new Set([
  Task.Eat,
  Task.ComeHome,
  Task.FeedQueen,
  Task.Fly,
  Task.CutOff,
  Task.Detour,
  Task.Gnaw,
  Task.Fight,
  Task.Answer,
]);

/** One second of hunger, age and healing. */
export function hunger(world: World): void {
  const { ants, rules } = world;
  const famines = world.colonies.map((colony) => isFamine(world, colony));
  for (let ant = 0 as Ant; ant < ants.count; ant++) {
    if (world.dying.has(ant)) continue;
    if (++ants.age[ant] >= ants.lifespan[ant] && ants.job[ant] !== Job.Queen) world.dying.set(ant, "age");
    if (needsFood(rules, ants.job[ant])) ants.belly[ant]--;
    if (isHungry(world, ant)) ants.load[ant] -= eat(world, ant, ants.load[ant]);

    if (ants.belly[ant] <= -rules.starveSeconds) world.dying.set(ant, "starvation");
    else if (ants.belly[ant] > 0 && world.tick - ants.bitAt[ant] > TICKS_TO_CATCH_BREATH) heal(world, ant);
    if (ants.age[ant] % RETHINK_SECONDS === 0 && shouldDropTask(world, ant, famines[ants.colony[ant]]))
      finish(world, ant);
  }
  for (const colony of world.colonies) if (colony.queen !== NO_ANT) ageGeneration(world, colony);
}

function heal(world: World, ant: Ant): void {
  const full = fullHealth(world, ant);
  world.ants.health[ant] = Math.min(full, world.ants.health[ant] + Math.ceil(full / SECONDS_TO_HEAL));
}

function shouldDropTask(world: World, ant: Ant, famine: boolean): boolean {
  const task = world.ants.task[ant];
  if (world.ants.inParty[ant]) return false;
  const hungry = isHungry(world, ant);
  if (!(hungry || famine) || NOT_INTERRUPTED.has(task) || isPossessed(world, ant)) return false;
  const isForaging =
    task === Task.Search || task === Task.Forage || task === Task.Fetch || task === Task.Deliver;
  return !isForaging || (hungry && canEatAtHome(world, colonyOf(world, ant), ant));
}

function ageGeneration(world: World, colony: Colony): void {
  if (++colony.generationAge < world.rules.generationSeconds) return;
  colony.generationAge = 0;
  colony.generation++;
  record(world, colony, nestSpace(colony.id), colony.nest.throne, {
    kind: "generation",
    generation: colony.generation,
  });
}
