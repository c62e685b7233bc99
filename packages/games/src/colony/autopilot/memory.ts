import { type Cell, type Point, type Random, seededRandom } from "@formicary/engine";
import type { Strength } from "@formicary/protocol";
import {
  AREAS,
  type Area,
  type CommandOf,
  forEachName,
  type Strategy,
  type Thought,
} from "@formicary/protocol/colony";

export type Purpose = "forage" | "garrison" | "raid" | "search";

/** A flag that it has planted. */
export interface Banner {
  /** Not known until its next look. It will be above `after`. */
  id?: number;
  after: number;
  settings: Omit<CommandOf<"flag">, "type" | "colony" | "flag">;
}

/** What it has learnt of the war, in all its colonies. */
export interface Campaign {
  /** The strategy that it drew, for want of being given one. */
  drawn?: Strategy;
  isArming: boolean;
  /** The most rival warriors that it has lately seen at once, in hundredths. */
  rivalStrength: number;
  /** Its biggest wave that failed. */
  beaten: number;
  /** The tick at which it last beat off a raid. */
  repelledAt?: number;
  /** The most warriors that it has had since its last defeat, and the tick at which it got them. */
  mostWarriors: number;
  grewAt: number;
}

export interface ColonyMemory {
  thoughts: Partial<Record<Area, Thought>>;
  /** The nest cells that it has marked. It never marks one twice, so what a player cancels stays cancelled. */
  marked: Cell[];
  /** The tick before which it will not look for another site, having found none. */
  nextSurvey: number;
  /** The same, for land for a new colony. */
  nextSiteSearch: number;
  /** The beetle that its attack flag is on, and the last few that it went after. */
  hunt?: Point & { beetle: number };
  hunted: number[];
  banners: Map<Purpose, Banner>;
  /** The tick before which it plants no flag for a purpose. */
  leaveBe: Partial<Record<Purpose, number>>;
  /** While a rival's warriors are near: the most seen at once, when any last were, and its kills until then. */
  siege?: { most: number; seenAt: number; killsBefore: number };
  /** The warriors that its latest wave set out with. */
  wave: number;
  nextSearchMove: number;
}

/** All that one player's autopilot keeps between thoughts. It is saved with the match. */
export interface Memory {
  areas: Record<Area, boolean>;
  /** While it covers a seat: the areas that it will keep once somebody is there. */
  handBack?: Record<Area, boolean>;
  strength: Strength;
  /** Without one, it chooses its own. */
  strategy?: Strategy;
  random: Random;
  campaign: Campaign;
  colonies: Map<number, ColonyMemory>;
}

/** Streams of the seed below this are the world's. */
export const FIRST_STREAM = 100;

export function createMemory(seed: number, player: number, strength: Strength = "normal"): Memory {
  return {
    areas: forEachName(AREAS, () => true),
    // People lead their own attacks, unless they ask it to.
    handBack: forEachName(AREAS, (area) => area !== "war"),
    strength,
    random: seededRandom(seed, FIRST_STREAM + player),
    campaign: { isArming: false, rivalStrength: 0, beaten: 0, mostWarriors: 0, grewAt: 0 },
    colonies: new Map(),
  };
}

export function instruct(memory: Memory, { on, area, strength, strategy }: CommandOf<"autopilot">): void {
  for (const each of area ? [area] : AREAS) {
    memory.areas[each] = on;
    if (memory.handBack) memory.handBack[each] = on;
  }
  memory.strength = strength ?? memory.strength;
  memory.strategy = strategy ?? memory.strategy;
}

/** It runs every area of a seat that nobody is at, and afterwards leaves the switches as it found them. */
export function cover(memory: Memory, covered: boolean): void {
  const theirs = memory.handBack ?? memory.areas;
  memory.areas = covered ? forEachName(AREAS, () => true) : theirs;
  memory.handBack = covered ? theirs : undefined;
}

export function memoryOf(memory: Memory, colony: number): ColonyMemory {
  const kept: ColonyMemory = memory.colonies.get(colony) ?? {
    thoughts: {},
    marked: [],
    nextSurvey: 0,
    nextSiteSearch: 0,
    hunted: [],
    banners: new Map(),
    leaveBe: {},
    wave: 0,
    nextSearchMove: 0,
  };
  memory.colonies.set(colony, kept);
  return kept;
}

export function thoughtsOn(memory: Memory, colony: number): Thought[] {
  const thoughts = memory.colonies.get(colony)?.thoughts ?? {};
  return AREAS.flatMap((area) => (memory.areas[area] && thoughts[area]) || []);
}
