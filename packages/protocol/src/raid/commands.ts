import * as z from "zod";
import { coordinate } from "./map.ts";
import { ENTRY_POINTS, HEROES, MARCHES, SCENTS, STRIKES, TROOPS, WAYS } from "./words.ts";

export const commandSchema = z.discriminatedUnion("type", [
  /** Starts the level. The first one also settles `march` for the whole campaign. */
  z.strictObject({ type: z.literal("begin"), hero: z.enum(HEROES), march: z.enum(MARCHES).optional() }),
  z.strictObject({
    type: z.literal("release"),
    troop: z.enum(TROOPS),
    point: z.int().min(1).max(ENTRY_POINTS),
  }),
  /** What the hero does until the next one. However soon that comes, each part is done once. */
  z.strictObject({
    type: z.literal("steer"),
    way: z.enum(WAYS).optional(),
    strike: z.enum(STRIKES).optional(),
  }),
  /** The hero goes to a cell, or destroys what stands on it. */
  z.strictObject({ type: z.literal("lead"), x: coordinate, y: coordinate }),
  z.strictObject({ type: z.literal("scent"), scent: z.enum(SCENTS) }),
  z.strictObject({ type: z.literal("quit") }),
]);

export type Command = z.infer<typeof commandSchema>;
