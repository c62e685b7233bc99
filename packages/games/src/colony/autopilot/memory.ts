import { type Cell, type Point, type Random, seededRandom } from "@formicary/engine";
import { AREAS, type Area, forEachName, type Thought } from "@formicary/protocol/colony";

export interface ColonyMemory {
  thoughts: Partial<Record<Area, Thought>>;
  /** The nest cells that it has marked. It never marks one twice, so what a player cancels stays cancelled. */
  marked: Cell[];
  /** The tick before which it will not look for another site, having found none. */
  nextSurvey: number;
  /** The same, for land for a new colony. */
  nextSiteSearch: number;
  /** The beetle that its attack flag is on, and the last that it went after. */
  hunt?: Point & { beetle: number };
  lastHunted: number;
}

/** All that one player's autopilot keeps between thoughts. It is saved with the match. */
export interface Memory {
  areas: Record<Area, boolean>;
  random: Random;
  colonies: Map<number, ColonyMemory>;
}

/** Streams of the seed below this are the world's. */
const FIRST_STREAM = 100;

export function createMemory(seed: number, player: number): Memory {
  return {
    areas: forEachName(AREAS, () => true),
    random: seededRandom(seed, FIRST_STREAM + player),
    colonies: new Map(),
  };
}

export function memoryOf(memory: Memory, colony: number): ColonyMemory {
  const kept = memory.colonies.get(colony) ?? {
    thoughts: {},
    marked: [],
    nextSurvey: 0,
    nextSiteSearch: 0,
    lastHunted: 0,
  };
  memory.colonies.set(colony, kept);
  return kept;
}

export function thoughtsOn(memory: Memory, colony: number): Thought[] {
  const thoughts = memory.colonies.get(colony)?.thoughts ?? {};
  return AREAS.flatMap((area) => (memory.areas[area] && thoughts[area]) || []);
}
