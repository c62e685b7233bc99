import type { Cell } from "@formicary/engine";
import {
  type CauseOfDeath,
  type Foe,
  type History,
  Job,
  type LayingBar,
  type Rules,
} from "@formicary/protocol/colony";
import type { Ant } from "./ants.ts";
import type { Flag } from "./flags.ts";
import { capacityOf } from "./food-stores.ts";
import type { Mix } from "./mix.ts";
import type { Nest } from "./nest.ts";
import type { Spoils } from "./raids.ts";
import type { Scent } from "./scent.ts";

export const ALARM_BEATS = 16;

/** A patch of alarm scent. */
export interface Alarm {
  readonly space: number;
  readonly cell: Cell;
  /** Raiders, if any were seen on this beat. */
  by: Foe;
  /** The warriors that what was seen there on this beat calls for. */
  menace: number;
  beatsLeft: number;
}

export interface Entrance {
  readonly surface: Cell;
  readonly nest: Cell;
  /** False while a plug cuts it off from the queen. */
  leadsHome: boolean;
}

/** A young queen on her way to a colony of her own. */
interface Founding {
  site: Cell;
  /** The percentage of the colony that goes to join her. */
  share: number;
  stage: "ordered" | "brood" | "hatched";
}

export interface Colony {
  /** Its place in `world.colonies`. That counts hidden colonies too, so no player is ever told it. */
  readonly id: number;
  /** What views, events and commands call it. */
  readonly number: number;
  readonly name: string;
  readonly player: number;
  readonly entrances: Entrance[];
  readonly nest: Nest;
  readonly scent: Scent;
  /** `NO_ANT` once she has died, which ends the colony. */
  queen: Ant;
  generation: number;
  /** Seconds, on the hunger timeline, since the generation last rose. */
  generationAge: number;
  readonly mix: Mix;

  /** Headcounts by `Job`, by `Task` and by `Caste`. */
  readonly inJob: number[];
  readonly atTask: number[];
  readonly broodOf: number[];
  /** Laid, and not yet picked up. */
  eggsWaiting: number;
  /** Progress towards the next egg. */
  laying: number;
  layingBar?: LayingBar;
  founding?: Founding;

  readonly flags: Flag[];

  alarms: Alarm[];
  /** Until this tick, workers keep clear of the entrances. */
  besiegedUntil: number;
  /** The tick from which an attack is news again. */
  nextAttackReport: number;
  nextInvasionReport: number;
  readonly untold: { looted?: Spoils; robbed?: Spoils };

  /** Until this tick, ants that a plug cuts off leave it be unless they are in want. */
  sealedUntil: number;
  /** The tick from which a way may next be planned for ants who are cut off. */
  nextRescue: number;

  mound: number;
  delivered: number;
  dug: number;
  unearthed: number;
  /** Food brought home from rivals' stores, and food that rivals have taken from these. */
  looted: number;
  robbed: number;
  /** Rival queens killed. */
  conquests: number;
  readonly deaths: Record<CauseOfDeath, number>;
  readonly kills: Record<Foe, number>;
  readonly history: History;
  /** Every ten seconds for the last minute, oldest first. */
  readonly recent: { ants: number; delivered: number }[];
}

export function workersOf(colony: Colony): number {
  return populationOf(colony) - colony.inJob[Job.Warrior];
}

/** Living adults, without queens. */
export function populationOf({ inJob }: Colony): number {
  let ants = 0;
  for (let job = 0; job < Job.Queen; job++) ants += inJob[job];
  return ants;
}

export function broodCount({ broodOf }: Colony): number {
  return broodOf[0] + broodOf[1] + broodOf[2];
}

export function housingOf(rules: Rules, colony: Colony): number {
  return colony.nest.openCells * rules.antsPerCell;
}

export function storedFood({ nest }: Colony): number {
  let food = 0;
  for (const store of nest.stores) food += store.food;
  return food;
}

export function storeCapacity(rules: Rules, { nest }: Colony): number {
  return nest.stores.reduce((sum, store) => sum + capacityOf(rules, store), 0);
}

/** Food a minute. */
export function upkeepOf(rules: Rules, colony: Colony): number {
  return (
    workersOf(colony) * rules.workerUpkeep +
    colony.inJob[Job.Warrior] * rules.warriorUpkeep +
    colony.inJob[Job.Queen] * rules.queenUpkeep
  );
}

export function flagWithId({ flags }: Colony, id: number): Flag | undefined {
  return id === 0 ? undefined : flags.find((flag) => flag.id === id);
}
