export const TICKS_PER_SECOND = 10;
export const TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND;

export const JOBS = ["explorer", "miner", "warrior", "childcare", "foodmanager"] as const;
export type JobName = (typeof JOBS)[number];

/** Warriors are bred as such. The others can swap. */
export const WORKER_JOBS = JOBS.filter((job) => job !== "warrior");
export type WorkerJobName = (typeof WORKER_JOBS)[number];

/** A job as a number: its place in `JOBS`, with the queen after them. */
export enum Job {
  Explorer,
  Miner,
  Warrior,
  Childcare,
  FoodManager,
  Queen,
}
export const JOB_NAMES = [...JOBS, "queen"] as const;

export const TIMELINES = ["daylight", "movement", "action", "hunger"] as const;
export type TimelineName = (typeof TIMELINES)[number];

/** What the autopilot can be told to leave alone. */
export const AREAS = ["economy", "digging", "defence", "expansion", "war"] as const;
export type Area = (typeof AREAS)[number];

/** How the autopilot means to win a war: strike early, outgrow the rival, or dig in and strike back. */
export const STRATEGIES = ["rush", "greed", "defence"] as const;
export type Strategy = (typeof STRATEGIES)[number];

export const FIND_KINDS = ["seeds", "grubs", "aphids"] as const;
export const PILE_KINDS = [...FIND_KINDS, "fruit", "meat"] as const;
export type PileKind = (typeof PILE_KINDS)[number];

export const CAUSES_OF_DEATH = ["starvation", "age", "combat"] as const;
export type CauseOfDeath = (typeof CAUSES_OF_DEATH)[number];

/** Ants stop growing from one generation to the next at this one. */
export const FULL_GROWN_GENERATION = 4;

/** The most that one command may name. They stand apart from its schema so that a page needs no zod. */
export const MOST_PAINTED_CELLS = 4096;
export const MOST_SELECTED_ANTS = 2000;

/** One value for each of the given names. */
export function forEachName<Name extends string, Value>(
  names: readonly Name[],
  value: (name: Name, place: number) => Value,
): Record<Name, Value> {
  return Object.fromEntries(names.map((name, place) => [name, value(name, place)])) as Record<Name, Value>;
}

export const CREATURE_KINDS = ["spider", "beetle", "raider"] as const;
export type CreatureKind = (typeof CREATURE_KINDS)[number];
/** What an ant can fight: a creature, or a rival's ant. */
export const FOES = [...CREATURE_KINDS, "ant"] as const;
export type Foe = (typeof FOES)[number];

export const FLAG_KINDS = ["forage", "guard", "attack"] as const;
export type FlagKind = (typeof FLAG_KINDS)[number];
/** What a raid goes into a rival's nest for. */
export const RAID_AIMS = ["queen", "stores"] as const;
export type RaidAim = (typeof RAID_AIMS)[number];
export const FLAG_LIMITS = { perColony: 12, leastRadius: 2, mostRadius: 24, radius: 6, share: 50 } as const;

/** What a map can ask for. Each is totalled over a team's colonies; `minutes` is time survived. */
export const OBJECTIVE_KINDS = [
  "ants",
  "stored",
  "delivered",
  "dug",
  "unearthed",
  "colonies",
  "kills",
  "minutes",
] as const;
export type ObjectiveKind = (typeof OBJECTIVE_KINDS)[number];

export const MODES = ["sandbox", "survival", "versus"] as const;
export type Mode = (typeof MODES)[number];
