import type { Cell } from "@formicary/engine";
import type { Happening } from "@formicary/protocol";
import {
  type CauseOfDeath,
  type ColonyEvent,
  type Foe,
  type History,
  Job,
  type LayingBar,
  type Rules,
  TICKS_PER_SECOND,
} from "@formicary/protocol/colony";
import type { Ant } from "./ants.ts";
import type { Flag } from "./flags.ts";
import { capacityOf } from "./food-stores.ts";
import type { Mix } from "./mix.ts";
import type { Nest } from "./nest.ts";
import type { Spoils } from "./raids.ts";
import type { Scent } from "./scent.ts";

export interface Possession {
  readonly serial: number;
  /** The way that she is being steered. */
  dx: number;
  dy: number;
  /** The tick of her player's last word to her. */
  heardAt: number;
}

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

export interface Player {
  readonly name: string;
  readonly team: number;
  lost: boolean;
  surrendered?: boolean;
  /** Until this tick, this player's ants and their rivals' leave each other alone. */
  readonly truceUntil: number;
  /** Ants ever born to this player. */
  born: number;
  flagsEver: number;
  /** Cells that this player has had dug as urgent work. */
  urgentDigs: number;
  possession?: Possession;
  readonly events: Happening<ColonyEvent>[];
}

export interface Entrance {
  readonly surface: Cell;
  readonly nest: Cell;
  /** False while a plug cuts it off from the queen. */
  leadsHome: boolean;
}

/** A young queen on her way to a colony of her own. */
export interface Founding {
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

/** A player who comes into the match at `tick`. Their truce runs from then. */
export function createPlayer(rules: Rules, tick: number, name: string, team: number): Player {
  const truceUntil = tick + rules.truceSeconds * TICKS_PER_SECOND;
  return { name, team, lost: false, truceUntil, born: 0, flagsEver: 0, urgentDigs: 0, events: [] };
}

/** Rivals, neither of whom has a truce. */
export function isAtWarWith(one: Player, other: Player, tick: number): boolean {
  return one.team !== other.team && tick >= one.truceUntil && tick >= other.truceUntil;
}

/** A bit for each player that this one is at war with. */
export function foesOf(players: readonly Player[], player: number, tick: number): number {
  return players.reduce(
    (bits, other, bit) => bits | (Number(isAtWarWith(players[player], other, tick)) << bit),
    0,
  );
}

export function workersOf({ inJob }: Colony): number {
  return inJob[Job.Explorer] + inJob[Job.Miner] + inJob[Job.Childcare] + inJob[Job.FoodManager];
}

/** Living adults, without queens. */
export function populationOf(colony: Colony): number {
  return workersOf(colony) + colony.inJob[Job.Warrior];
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
