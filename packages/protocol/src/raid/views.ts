// Schemas and not only types, because a replay may be a stranger's and is checked before it is drawn.
import * as z from "zod";
import type { View } from "../frames/view.ts";
import { placeSchema, RAID_LIMITS, structureLevel } from "./map.ts";
import { rulesSchema } from "./rules.ts";
import { HEROES, MARCHES, SCENTS, STRIKES, STRUCTURES, TROOPS } from "./words.ts";

const count = z.int().min(0);
/** A hero's throw can land past the edge of the field. */
const area = z.object({ x: z.int(), y: z.int(), spread: count.max(RAID_LIMITS.side) });

const structureSchema = placeSchema.extend({
  kind: z.enum(STRUCTURES),
  level: structureLevel,
  /** 0 once it is rubble. */
  health: count,
  /** The id of the unit that a defence is shooting at. */
  aim: count.optional(),
});

const unitSchema = placeSchema.extend({
  kind: z.enum([...TROOPS, ...HEROES]),
  health: count,
  /** 0 is east, and 2 south. */
  facing: count.max(7),
  /** A mimic that cannot yet be targeted. */
  hidden: z.boolean().optional(),
  /** What she hit or healed in the last tick. */
  hitting: area.optional(),
  /** With what, if she is the hero. */
  strike: z.enum(STRIKES).optional(),
});

/** How one fight for a level ended. */
export const reportSchema = z.object({
  level: count,
  ending: z.enum(["razed", "wiped-out", "out-of-time", "quit"]),
  ticks: count,
  destroyed: count,
  buildings: count,
  heroLived: z.boolean(),
  inTime: z.boolean(),
});

export const factsSchema = z.object({
  /** Of every level. */
  names: z.array(z.string()).max(RAID_LIMITS.levels),
  /** From 0. */
  level: count.max(RAID_LIMITS.levels),
  phase: z.enum(["muster", "battle", "aftermath"]),
  march: z.enum(MARCHES).optional(),
  rules: rulesSchema,
  /** The levels won, and after them the last fight if it was lost. */
  reports: z.array(reportSchema).max(RAID_LIMITS.levels),
  ticks: count,
  parSeconds: count,
  seconds: count,
  entries: z.array(placeSchema).max(3),
  heroStart: placeSchema,
  /** Where the hero has been led. */
  errand: placeSchema.optional(),
  reserve: z.record(z.enum([...TROOPS, ...SCENTS]), count),
  rageTicks: count,
  /** The acid queen's special, while it is in the air. */
  volley: area.extend({ from: placeSchema, ticksLeft: count }).optional(),
  /** By id. */
  structures: z.record(z.string(), structureSchema),
  units: z.record(z.string(), unitSchema),
  /** Its people are away, so its clock stands still. */
  waiting: z.boolean(),
  over: z.boolean(),
});

export const eventSchema = area.extend({
  kind: z.enum(["released", "fell", "razed", "burst", "volley", ...SCENTS]),
});

export type Structure = z.infer<typeof structureSchema>;
export type Unit = z.infer<typeof unitSchema>;
export type Report = z.infer<typeof reportSchema>;
export type RaidFacts = z.infer<typeof factsSchema>;
export type RaidEvent = z.infer<typeof eventSchema>;
export type RaidView = View<RaidFacts, "ground", never, RaidEvent>;

export interface Layers {
  field: RaidView;
}

/** One for the win, one if the hero lived, and one for keeping to the level's par. */
export function starsOf({ ending, heroLived, inTime }: Report): number {
  return ending === "razed" ? 1 + Number(heroLived) + Number(inTime) : 0;
}
