import * as z from "zod";
import { LIMITS } from "../limits.ts";
import { mapHeading } from "../map-heading.ts";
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

export { MAP_VERSION } from "../map-heading.ts";

const MOST_FOOD = 10_000_000;

const name = z.string().min(1).max(LIMITS.nameLength);
const coordinate = z.int().min(0).describe("A cell, counted from 0 at the top left");
const food = z.int().min(0).max(MOST_FOOD);
const headcount = z.int().min(0).max(LIMITS.ants);

export const rateSchema = z.number().min(0).max(LIMITS.timelineRate);

function terrain(
  side: number,
  symbols: string,
  legend: string,
): {
  width: z.ZodOptional<z.ZodInt>;
  height: z.ZodOptional<z.ZodInt>;
  rows: z.ZodOptional<z.ZodArray<z.ZodString>>;
} {
  return {
    width: z.int().min(1).max(side).optional().describe("Cells from left to right"),
    height: z.int().min(1).max(side).optional().describe("Cells from top to bottom"),
    // The pattern is only for editors. The map check names the symbol and its place.
    rows: z
      .array(
        z
          .string()
          .min(1)
          .max(side)
          .meta({ pattern: `^[${symbols}]+$` }),
      )
      .min(1)
      .max(side)
      .optional()
      .describe(`Equally long rows of cells: ${legend}`),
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

const storeSchema = z.strictObject({
  x: coordinate,
  y: coordinate,
  food: food.default(0),
  workers: headcount.optional().describe("Food managers. Left out, they are automatic"),
});

const colonySchema = z.strictObject({
  name: name.optional(),
  player: name.optional().describe("Colonies with the same player have one owner. Left out, it is its own"),
  x: coordinate,
  y: coordinate,
  ants: z
    .strictObject(forEachName(JOBS, () => headcount.default(0)))
    .optional()
    .describe("Adults besides the queen. A job that is left out has none"),
  food: food.optional().describe("In store, besides the food that `nest.stores` places"),
  brood: headcount.optional(),
  generation: z.int().min(1).max(10_000).default(1).describe("Ants are full-grown from the fourth"),
  nest: z
    .strictObject({
      ...terrain(
        LIMITS.nestSide,
        "%=#.EQSN",
        "% soil, = clay, # rock, . tunnel, E entrance, Q queen, S store, N nursery",
      ),
      buried: z.array(findSchema).default([]).describe("Finds, each in a cell of soil or clay"),
      stores: z
        .array(storeSchema)
        .default([])
        .describe("What a drawn nest's stores hold. Each is named by any of its cells"),
    })
    .prefault({}),
});

/** The shape of a map file. Defaults that depend on other fields are left for the map check. */
export const mapFileSchema = z.strictObject({
  $schema: mapHeading.$schema,
  version: mapHeading.version,
  game: z.literal("colony").default("colony"),
  mode: z
    .enum(MODES)
    .default("sandbox")
    .describe("Endless, against waves of raiders, or a war between the sides"),
  name: mapHeading.name,
  description: mapHeading.description,
  seed: mapHeading.seed,
  surface: z
    .strictObject({
      ...terrain(LIMITS.surfaceSide, ".,#~", ". ground, , grass, # rock, ~ water"),
      food: z
        .array(pileSchema)
        .optional()
        .describe("Piles. Left out, each colony gets one nearby if food regrows"),
    })
    .prefault({}),
  colonies: z
    .array(colonySchema)
    .min(1)
    .max(LIMITS.colonies)
    .describe("Each is placed by the cell of its entrance"),
  teams: z
    .array(z.array(name).min(1))
    .max(LIMITS.players)
    .default([])
    .describe("Lists of players who win together. A player in no list stands alone"),
  creatures: z
    .array(z.strictObject({ kind: z.enum(CREATURE_KINDS), x: coordinate, y: coordinate }))
    .max(LIMITS.creatures)
    .default([])
    .describe("On the surface from the start, whatever `rules.predators` says"),
  objectives: z
    .array(z.strictObject({ kind: z.enum(OBJECTIVE_KINDS), amount: z.int().min(1).max(MOST_FOOD) }))
    .max(OBJECTIVE_KINDS.length)
    .default([])
    .describe("The first team to meet them all at once wins"),
  timeLimit: z
    .int()
    .min(1)
    .max(100_000)
    .optional()
    .describe(
      "Game minutes in which the objectives must be met, or after which a versus match goes to the best score",
    ),
  timelines: z
    .strictObject(forEachName(TIMELINES, () => rateSchema.default(1)))
    .prefault({})
    .describe("Rates, from 0 (frozen) upwards"),
  rules: rulesSchema.prefault({}).describe("The game's switches and numbers"),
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
