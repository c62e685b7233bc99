import type { Cell } from "@formicary/engine";
import { copyState } from "@formicary/engine";
import {
  type CreatureKind,
  type CreatureReport,
  type NurseryReport,
  Pose,
  type QueenReport,
  type Question,
  type Reports,
  Stage,
  type StoreReport,
} from "@formicary/protocol/colony";
import { BEARERS_NEEDED } from "../creatures/beetle.ts";
import { layingHundredths } from "../jobs/queen.ts";
import { barToNewQueen } from "../life/founding.ts";
import { type Ant, NO_ANT } from "../state/ants.ts";
import { stageAt, type Young } from "../state/brood.ts";
import type { Colony } from "../state/colonies.ts";
import { type Creature, HEALTH_SCALE, isDead, traitsOf } from "../state/creatures.ts";
import { placeOf } from "../state/events.ts";
import { capacityOf, roomIn } from "../state/food-stores.ts";
import { nurseryAt, type Room, storeAt } from "../state/nest.ts";
import { cradlesIn, foodWanted } from "../state/nurseries.ts";
import { Task, Wait } from "../state/tasks.ts";
import { nestSpace, SURFACE } from "../state/terrain.ts";
import { colonyNumbered, type World } from "../state/world.ts";
import { antReport } from "./ant-report.ts";
import { type Audience, isInsider, sightOf } from "./audience.ts";
import { blockOnBrood } from "./diagnosis.ts";

/** The rest are about the match, of which the world knows nothing. */
type WorldQuestion = Exclude<Question, { about: "account" | "results" }>;

/** Null alike for what is not there and for what this audience may not know. */
export function answer(
  world: World,
  audience: Audience,
  question: WorldQuestion,
): Reports[keyof Reports] | null {
  if (question.about === "ant") return antReport(world, audience, question.id);
  if (question.about === "creature") return creatureReport(world, audience, question.id);
  const colony = colonyNumbered(world, question.colony);
  if (!colony || !isInsider(world, audience, colony)) return null;
  if (question.about === "history") return copyState(colony.history);
  if (question.about === "queen") return queenReport(world, audience, colony);
  return (question.about === "store" ? storeReport : nurseryReport)(world, colony, question.room as Cell);
}

function countIn({ ants }: World, { id, nest }: Colony, room: Room, counts: (ant: Ant) => boolean): number {
  let count = 0;
  for (let ant = 0 as Ant; ant < ants.count; ant++) {
    if (ants.space[ant] === nestSpace(id) && counts(ant) && nest.cache.roomAt.get(ants.cell[ant]) === room)
      count++;
  }
  return count;
}

function storeReport(world: World, colony: Colony, cell: Cell): StoreReport | null {
  const { rules, ants } = world;
  const store = storeAt(colony.nest, cell);
  if (!store) return null;
  const { food, workers, staffing, cells } = store;
  const waiting = countIn(world, colony, store, (ant) => ants.wait[ant] === Wait.StoreBusy);
  const blocked = (): string | undefined => {
    if (workers < (staffing ?? 0)) return "The colony has too few food managers to staff it as you asked.";
    if (waiting > workers) return "Ants are queueing: it needs more workers.";
    return roomIn(rules, store) === 0 ? "It is full." : undefined;
  };
  const handling = workers * rules.storeHandling;
  return {
    id: cells[0],
    holds: food,
    capacity: capacityOf(rules, store),
    cells: cells.length,
    workers,
    staffing,
    handling,
    waiting,
    blocked: blocked(),
  };
}

function nurseryReport(world: World, colony: Colony, cell: Cell): NurseryReport | null {
  const { rules, ants, brood } = world;
  const nursery = nurseryAt(colony.nest, cell);
  if (!nursery) return null;
  const stages = [0, 0, 0];
  for (let young = 0 as Young; young < brood.count; young++) {
    if (brood.colony[young] === colony.id && nurseryAt(colony.nest, brood.cell[young]) === nursery)
      stages[stageAt(rules, brood.growth[young])]++;
  }
  return {
    id: nursery.cells[0],
    eggs: stages[Stage.Egg],
    larvae: stages[Stage.Larva],
    pupae: stages[Stage.Pupa],
    capacity: cradlesIn(rules, nursery),
    nurses: countIn(world, colony, nursery, (ant) => ants.task[ant] === Task.Tend),
    larder: nursery.larder,
    foodWanted: foodWanted(nursery),
    blocked: blockOnBrood(world, colony),
  };
}

function queenReport(world: World, audience: Audience, colony: Colony): QueenReport | null {
  const ant = colony.queen === NO_ANT ? null : antReport(world, audience, world.ants.id[colony.queen]);
  return (
    ant && {
      ant,
      eggsPerMinute: colony.layingBar ? 0 : Math.round(layingHundredths(world.rules, colony) / 100),
      eggsWaiting: colony.eggsWaiting,
      generation: colony.generation,
      secondsToGeneration: world.rules.generationSeconds - colony.generationAge,
      newQueenBarred: colony.founding
        ? "One is being raised here already."
        : barToNewQueen(world, colony)?.message,
    }
  );
}

const ADVICE: Readonly<Record<CreatureKind, string>> = {
  spider: "Warriors can kill it. Workers' bites do half as much, and it cannot enter a nest.",
  beetle: "Harmless if left alone. It takes three or more at once to crack its shell.",
  raider: "It makes for the queen. Ants take half as much harm in their own tunnels, and plugs hold it up.",
};

function creatureReport(world: World, audience: Audience, id: number): CreatureReport | null {
  const creature = [...world.creatures.values()].find(({ number }) => number === id);
  if (!creature || !sightOf(world, audience, creature.space)(creature.cell)) return null;
  const { kind } = creature;
  return {
    id,
    kind,
    health: Math.ceil(creature.health / HEALTH_SCALE),
    fullHealth: traitsOf(world.rules, kind).health,
    food: kind === "beetle" ? world.rules.beetleFood : 0,
    place: placeOf(world, creature.space, creature.cell),
    doing: doingOf(creature),
    advice: isDead(creature) ? "Two ants together can carry it home." : ADVICE[kind],
  };
}

function doingOf(creature: Creature): string {
  if (isDead(creature)) return creature.heldBy >= BEARERS_NEEDED ? "Being carried to a nest" : "Lying dead";
  if (creature.pose !== Pose.Walking) return creature.pose === Pose.Feeding ? "Eating an ant" : "Fighting";
  if (creature.kind === "spider") return creature.quarry ? "Running down an ant" : "Hunting";
  if (creature.kind === "beetle") return "Grazing";
  return creature.space === SURFACE ? "Marching on a nest" : "Making for the queen";
}
