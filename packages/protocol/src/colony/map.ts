import * as z from "zod";
import { seedSchema } from "../http.ts";
import { LIMITS } from "../limits.ts";
import { rulesSchema } from "./rules.ts";
import {
  CREATURE_KINDS,
  FIND_KINDS,
  forEachName,
  JOBS,
  type JobName,
  MODES,
  OBJECTIVE_KINDS,
  PILE_KINDS,
  TIMELINES,
} from "./words.ts";

export const MAP_VERSION = 1;
const MOST_FOOD = 10_000_000;

const name = z.string().min(1).max(LIMITS.nameLength);
const coordinate = z.int().min(0);
const food = z.int().min(0).max(MOST_FOOD);
const headcount = z.int().min(0).max(LIMITS.ants);

export const rateSchema = z.number().min(0).max(LIMITS.timelineRate);

function terrain(side: number): {
  width: z.ZodOptional<z.ZodInt>;
  height: z.ZodOptional<z.ZodInt>;
  rows: z.ZodOptional<z.ZodArray<z.ZodString>>;
} {
  return {
    width: z.int().min(1).max(side).optional(),
    height: z.int().min(1).max(side).optional(),
    rows: z.array(z.string().min(1).max(side)).min(1).max(side).optional(),
  };
}

const pileSchema = z.strictObject({
  x: coordinate,
  y: coordinate,
  amount: food.min(1),
  kind: z.enum(PILE_KINDS).exclude(["aphids"]).default("seeds"),
});

const findSchema = z.strictObject({
  x: coordinate,
  y: coordinate,
  kind: z.enum(FIND_KINDS).default("seeds"),
  amount: food.min(1).default(50),
});

/** Names one store of a drawn nest by any of its cells. */
const storeSchema = z.strictObject({
  x: coordinate,
  y: coordinate,
  food: food.default(0),
  workers: headcount.optional(),
});

const colonySchema = z.strictObject({
  name: name.optional(),
  player: name.optional(),
  x: coordinate,
  y: coordinate,
  ants: z.strictObject(forEachName(JOBS, () => headcount.default(0))).optional(),
  /** Besides the food that `nest.stores` places. */
  food: food.optional(),
  brood: headcount.optional(),
  generation: z.int().min(1).max(10_000).default(1),
  nest: z
    .strictObject({
      ...terrain(LIMITS.nestSide),
      buried: z.array(findSchema).default([]),
      stores: z.array(storeSchema).default([]),
    })
    .prefault({}),
});

/** The shape of a map file. Defaults that depend on other fields are left for the map check. */
export const mapFileSchema = z.strictObject({
  $schema: z.string().optional(),
  version: z.literal(MAP_VERSION).default(MAP_VERSION),
  game: z.literal("colony").default("colony"),
  mode: z.enum(MODES).default("sandbox"),
  name: name.optional(),
  description: z.string().max(500).default(""),
  seed: seedSchema.default(1),
  surface: z
    .strictObject({ ...terrain(LIMITS.surfaceSide), food: z.array(pileSchema).optional() })
    .prefault({}),
  colonies: z.array(colonySchema).min(1).max(LIMITS.colonies),
  /** Lists of players who win together. A player in no list stands alone. */
  teams: z.array(z.array(name).min(1)).max(LIMITS.players).default([]),
  /** On the surface from the start, whatever `rules.predators` says. */
  creatures: z
    .array(z.strictObject({ kind: z.enum(CREATURE_KINDS), x: coordinate, y: coordinate }))
    .max(LIMITS.creatures)
    .default([]),
  /** The first team to meet them all at once wins. */
  objectives: z
    .array(z.strictObject({ kind: z.enum(OBJECTIVE_KINDS), amount: z.int().min(1).max(MOST_FOOD) }))
    .max(OBJECTIVE_KINDS.length)
    .default([]),
  /** Game minutes in which the objectives must be met, or after which a versus match goes to the best score. */
  timeLimit: z.int().min(1).max(100_000).optional(),
  timelines: z.strictObject(forEachName(TIMELINES, () => rateSchema.default(1))).prefault({}),
  rules: rulesSchema.prefault({}),
});

/** A map as a person may write it. */
export type MapSource = z.input<typeof mapFileSchema>;
export type MapFile = z.infer<typeof mapFileSchema>;
type ColonyFile = MapFile["colonies"][number];
type Filled<Shape, Key extends keyof Shape> = Omit<Shape, Key> & Required<Pick<Shape, Key>>;

export interface MapColony extends Filled<ColonyFile, "name" | "player" | "ants" | "food" | "brood"> {
  nest: Filled<ColonyFile["nest"], "width" | "height">;
}

/** A map that has passed every check, with all its defaults filled in. */
export interface ColonyMap extends Filled<MapFile, "name"> {
  surface: Filled<MapFile["surface"], "width" | "height" | "food">;
  colonies: MapColony[];
}

export const STARTING_ANTS: Record<JobName, number> = {
  explorer: 5,
  miner: 1,
  warrior: 1,
  childcare: 2,
  foodmanager: 1,
};

export const MAP_DEFAULTS = {
  surfaceSide: 128,
  nestWidth: 96,
  nestHeight: 64,
  food: 60,
  brood: 4,
  startingPile: 400,
  startingPileDistance: 6,
} as const;

/** What a nest that is not drawn needs, so that a starter nest can be dug in it. */
export const STARTER_NEST = {
  leastWidth: 16,
  leastHeight: 12,
  /** Chambers need earth between them, so at most one cell in this many is dug for ants, food and brood. */
  cellsPerDugCell: 3,
} as const;
