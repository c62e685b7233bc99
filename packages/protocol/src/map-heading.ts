import * as z from "zod";
import { seedSchema } from "./http.ts";
import { LIMITS } from "./limits.ts";

export const MAP_VERSION = 1;

/** The keys that a map of any game has, besides `game`. */
export const mapHeading = {
  $schema: z.string().optional(),
  version: z.literal(MAP_VERSION).default(MAP_VERSION),
  name: z.string().min(1).max(LIMITS.nameLength).optional(),
  description: z.string().max(500).default("").describe("Shown in the list of maps"),
  seed: seedSchema.default(1).describe("All chance follows from it"),
};

/** A checked map, to whatever does not know its game. */
export interface GameMap {
  game: string;
  name: string;
  description: string;
  seed: number;
}
