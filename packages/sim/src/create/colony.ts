import { between, type Cell, cellAt, flood, pick, scramble } from "@formicary/engine";
import {
  CAUSES_OF_DEATH,
  Caste,
  FOES,
  forEachName,
  Ground,
  groundOfRows,
  isOpen,
  JOBS,
  Job,
  type MapColony,
  NEST_SYMBOLS,
  STARTING_ANTS,
  TICKS_PER_SECOND,
} from "@formicary/protocol/colony";
import { addAnt, cradle, layEgg } from "../life/births.ts";
import { reviewEntrances, surfaceAbove } from "../life/excavation.ts";
import { unearth } from "../life/finds.ts";
import { nextPublicNumber } from "../life/numbering.ts";
import { dropFood } from "../life/piles.ts";
import { cellsWithinReach } from "../life/plans.ts";
import { NO_ANT } from "../state/ants.ts";
import { beatsToHatch } from "../state/brood.ts";
import { type Colony, populationOf, workersOf } from "../state/colonies.ts";
import { addFood } from "../state/food-stores.ts";
import { createHistory } from "../state/history.ts";
import { createMix, workersWanted } from "../state/mix.ts";
import { addRoomCell, middleOf, type Nest, storeAt, withNestCache } from "../state/nest.ts";
import { freeCradles } from "../state/nurseries.ts";
import { createScent } from "../state/scent.ts";
import { TASK_COUNT } from "../state/tasks.ts";
import { nestSpace } from "../state/terrain.ts";
import type { World } from "../state/world.ts";
import { digStarterNest } from "./starter-nest.ts";

/** Adds a colony as a map describes it, but for its queen. The caller enters its food in the ledger. */
export function addColony(
  world: World,
  player: number,
  plan: MapColony,
  number = nextPublicNumber(world),
): Colony {
  const nest = createNest(world, plan);
  const doors = cellsMadeOf(nest.ground, Ground.Entrance);
  const headcounts = JOBS.map((job) => plan.ants[job]);
  const hasWorkers = headcounts.some((count, job) => count > 0 && job !== Job.Warrior);
  const colony: Colony = {
    id: world.colonies.length,
    number,
    name: plan.name,
    player,
    entrances: [{ surface: cellAt(world.surface, plan.x, plan.y), nest: doors[0], leadsHome: true }],
    nest,
    scent: createScent(world.surface.ground.length),
    queen: NO_ANT,
    generation: plan.generation,
    generationAge: 0,
    // The map's own proportions, so that nobody changes job until the mix is changed.
    mix: createMix(hasWorkers ? headcounts : JOBS.map((job) => STARTING_ANTS[job])),
    inJob: Array(Job.Queen + 1).fill(0),
    atTask: Array(TASK_COUNT).fill(0),
    broodOf: [0, 0, 0],
    eggsWaiting: 0,
    laying: 0,
    layingBar: undefined,
    founding: undefined,
    flags: [],
    alarms: [],
    besiegedUntil: 0,
    nextAttackReport: 0,
    nextInvasionReport: 0,
    untold: {},
    sealedUntil: 0,
    nextRescue: 0,
    mound: 0,
    delivered: 0,
    dug: 0,
    unearthed: 0,
    looted: 0,
    robbed: 0,
    conquests: 0,
    deaths: forEachName(CAUSES_OF_DEATH, () => 0),
    kills: forEachName(FOES, () => 0),
    history: createHistory(Math.floor(world.tick / TICKS_PER_SECOND)),
    recent: [],
  };
  world.colonies.push(colony);
  for (const door of doors.slice(1)) {
    const surface = surfaceAbove(world, colony, door);
    if (surface !== undefined) colony.entrances.push({ surface, nest: door, leadsHome: true });
  }
  for (const cell of nest.buried.keys()) if (isOpen(nest.ground[cell])) unearth(world, colony, cell);
  reviewEntrances(world, colony);
  stock(world, colony, plan);
  populate(world, colony, plan);
  return colony;
}

function cellsMadeOf(ground: Uint8Array, made: Ground): Cell[] {
  return [...ground.keys()].filter((cell) => ground[cell] === made) as Cell[];
}

function createNest({ rules, seed }: World, plan: MapColony): Nest {
  const size = { width: plan.nest.width, height: plan.nest.height };
  const buried = new Map(
    plan.nest.buried.map(({ x, y, kind, amount }) => [cellAt(size, x, y), { kind, amount }]),
  );
  const needs = {
    store: Math.ceil(plan.food / rules.foodPerCell),
    nursery: Math.ceil(plan.brood / rules.broodPerCell),
    open: Math.ceil(JOBS.reduce((sum, job) => sum + plan.ants[job], plan.brood) / rules.antsPerCell),
  };
  // Every nest in a match lies in the same earth, so that no start is luckier than another.
  const ground = plan.nest.rows
    ? groundOfRows(plan.nest.rows, NEST_SYMBOLS)
    : digStarterNest(size, needs, [...buried.keys()], scramble(seed, 7));
  const royal = cellsMadeOf(ground, Ground.Royal);
  const nest = withNestCache({
    width: size.width,
    height: size.height,
    ground,
    piles: new Map(),
    plan: new Uint8Array(ground.length),
    effort: new Map(),
    gnawed: new Map(),
    buried,
    stores: [],
    nurseries: [],
    royal: { kind: "royal", cells: royal },
    throne: middleOf(size, royal),
    nooks: [],
    openCells: ground.reduce((count, made) => count + Number(isOpen(made)), 0),
    plannedCells: 0,
  });
  // A room that rock encloses can never be used, so it is not one.
  for (const cell of cellsWithinReach(nest)) {
    if (ground[cell] === Ground.Store || ground[cell] === Ground.Nursery) addRoomCell(rules, nest, cell);
  }
  return nest;
}

function stock(world: World, colony: Colony, plan: MapColony): void {
  const { nest } = colony;
  let left = plan.food;
  for (const { x, y, food, workers } of plan.nest.stores) {
    const store = storeAt(nest, cellAt(nest, x, y));
    left += food - (store ? addFood(world.rules, store, food) : 0);
    if (store) store.staffing = workers;
  }
  for (const store of nest.stores) left -= addFood(world.rules, store, left);
  if (left > 0) dropFood(world, nestSpace(colony.id), nest.throne, "seeds", left);
}

function populate(world: World, colony: Colony, plan: MapColony): void {
  const { rules, random, brood } = world;
  const { nest } = colony;
  const floor = flood(nest, [nest.throne], (cell) => isOpen(nest.ground[cell]));
  nest.nooks.push(pick(random, floor), pick(random, floor));
  JOBS.forEach((name, job: Job) => {
    for (let count = 0; count < plan.ants[name]; count++) {
      // Unevenly fed, so that they do not all come to eat at once.
      const belly = Math.floor((rules.fullSeconds * between(random, 60, 100)) / 100);
      addAnt(world, colony, job, pick(random, floor), belly);
    }
  });
  colony.mix.wanted = workersWanted(colony.mix, workersOf(colony));
  colony.recent.push({ ants: populationOf(colony), delivered: 0 });

  for (let count = 0; count < plan.brood; count++) {
    const young = layEgg(world, colony, Caste.Worker, nest.throne);
    const nursery = nest.nurseries.find((room) => freeCradles(rules, room) > 0);
    if (!nursery) continue;
    colony.eggsWaiting--;
    cradle(world, young, nursery);
    brood.growth[young] = between(random, 0, Math.floor(beatsToHatch(rules) / 3));
  }
}
