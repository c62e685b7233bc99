import * as z from "zod";
import { LIMITS } from "../limits.ts";
import { rateSchema } from "./map.ts";
import { AREAS, JOBS, MOST_PAINTED_CELLS, MOST_SELECTED_ANTS, TIMELINES, WORKER_JOBS } from "./words.ts";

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
    order: z.enum(["go", "dig", "fetch"]),
    nest: colony.optional(),
    x: coordinate,
    y: coordinate,
  }),
  /** Send ordered ants back to their jobs. */
  z.strictObject({ type: z.literal("dismiss"), ants }),
  /** Raise a queen who will found a colony at a surface cell, or change the site of the one being raised. */
  z.strictObject({ type: z.literal("found"), colony, x: coordinate, y: coordinate }),
  /** Without `area`, all of it. */
  z.strictObject({ type: z.literal("autopilot"), on: z.boolean(), area: z.enum(AREAS).optional() }),
  /** Only the host may. */
  z.strictObject({ type: z.literal("timeline"), name: z.enum(TIMELINES), rate: rateSchema }),
]);

export type Command = z.infer<typeof commandSchema>;
export type CommandOf<Type extends Command["type"]> = Extract<Command, { type: Type }>;
