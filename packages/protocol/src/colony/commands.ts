import * as z from "zod";
import { LIMITS } from "../limits.ts";
import { STRENGTHS } from "../lineup.ts";
import { rateSchema } from "./map.ts";
import {
  AREAS,
  FLAG_KINDS,
  FLAG_LIMITS,
  JOBS,
  MOST_PAINTED_CELLS,
  MOST_SELECTED_ANTS,
  RAID_AIMS,
  STRATEGIES,
  TIMELINES,
  WORKER_JOBS,
} from "./words.ts";

export const BRUSHES = ["tunnel", "store", "nursery", "plug", "cancel"] as const;
export type Brush = (typeof BRUSHES)[number];

const colony = z.int().min(0);
const coordinate = z.int();
const ants = z.array(z.int().min(1)).min(1).max(MOST_SELECTED_ANTS);
/** Urgent work is dug first. The autopilot's never is, so that a player's comes before it. */
const urgent = z.boolean().optional();

export const commandSchema = z.discriminatedUnion("type", [
  /** Tunnel to a nest cell from the nearest dug one. */
  z.strictObject({ type: z.literal("dig"), colony, x: coordinate, y: coordinate, urgent }),
  /** Mark nest cells. A tunnel is planned to any that the nest does not touch. */
  z.strictObject({
    type: z.literal("paint"),
    colony,
    brush: z.enum(BRUSHES),
    cells: z
      .array(z.tuple([coordinate, coordinate]))
      .min(1)
      .max(MOST_PAINTED_CELLS),
    urgent,
  }),
  /**
   * Set jobs' percentages. They are held until set to "auto". With `hold: false` they only
   * say how the jobs that are not held share what is left.
   */
  z.strictObject({
    type: z.literal("mix"),
    colony,
    shares: z.partialRecord(z.enum(JOBS), z.union([z.int().min(0).max(100), z.literal("auto")])),
    hold: z.boolean().optional(),
  }),
  z.strictObject({
    type: z.literal("staff"),
    colony,
    store: z.int().min(0),
    workers: z.union([z.int().min(0).max(LIMITS.ants), z.literal("auto")]),
  }),
  /** Give ants a job that the mix will not take from them, until it is set to "auto". */
  z.strictObject({ type: z.literal("assign"), ants, job: z.enum([...WORKER_JOBS, "auto"]) }),
  /** The place is in the nest of colony `nest`, or without that on the surface. */
  z.strictObject({
    type: z.literal("order"),
    ants,
    order: z.enum(["go", "dig", "fetch", "attack"]),
    nest: colony.optional(),
    x: coordinate,
    y: coordinate,
  }),
  /** Send ordered ants back to their jobs. */
  z.strictObject({ type: z.literal("dismiss"), ants }),
  /** Raise a queen who will found a colony at a surface cell, or change the site of the one being raised. */
  z.strictObject({
    type: z.literal("found"),
    colony,
    x: coordinate,
    y: coordinate,
    /** If the cell will not do, she settles on the nearest that will within this many cells. */
    radius: z.int().min(0).max(FLAG_LIMITS.mostRadius).optional(),
    /** The percentage of the colony's ants who move to hers when she lands. */
    share: z.int().min(0).max(50).optional(),
  }),
  /**
   * Plant a flag, or with `flag` move and change that one. `share` is the percentage of the explorers who
   * forage there, or of the warriors who guard or attack. Only a guard flag can be in the colony's nest.
   * An attack flag over a rival's entrance is a raid, which goes for the queen unless `aim` says otherwise.
   */
  z.strictObject({
    type: z.literal("flag"),
    colony,
    flag: z.int().min(1).optional(),
    kind: z.enum(FLAG_KINDS),
    nest: colony.optional(),
    x: coordinate,
    y: coordinate,
    radius: z.int().min(FLAG_LIMITS.leastRadius).max(FLAG_LIMITS.mostRadius).optional(),
    share: z.int().min(1).max(100).optional(),
    aim: z.enum(RAID_AIMS).optional(),
  }),
  z.strictObject({ type: z.literal("unflag"), colony, flag: z.int().min(1) }),
  /** Take one ant over, or without `ant` let her go. She bites, gathers, delivers and eats by herself. */
  z.strictObject({ type: z.literal("possess"), ant: z.int().min(1).optional() }),
  /**
   * Keep the possessed ant walking one way (0, 0 stops her), digging if earth is in the way;
   * or with `to`, send her to a place.
   */
  z.strictObject({
    type: z.literal("steer"),
    dx: z.int().min(-1).max(1).optional(),
    dy: z.int().min(-1).max(1).optional(),
    to: z.strictObject({ nest: colony.optional(), x: coordinate, y: coordinate }).optional(),
  }),
  /** The possessed ant calls the nearest few to follow her, or sends her followers away. */
  z.strictObject({ type: z.literal("call"), dismiss: z.boolean().optional() }),
  /** Without `area`, all of it. */
  z.strictObject({
    type: z.literal("autopilot"),
    on: z.boolean(),
    area: z.enum(AREAS).optional(),
    strength: z.enum(STRENGTHS).optional(),
    strategy: z.enum(STRATEGIES).optional(),
  }),
  /** The player gives up, and their colonies end. */
  z.strictObject({ type: z.literal("surrender") }),
  /** Only the host may. */
  z.strictObject({ type: z.literal("timeline"), name: z.enum(TIMELINES), rate: rateSchema }),
]);

export type Command = z.infer<typeof commandSchema>;
export type CommandOf<Type extends Command["type"]> = Extract<Command, { type: Type }>;
