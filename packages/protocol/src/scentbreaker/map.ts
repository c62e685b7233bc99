import * as z from "zod";
import { LIMITS } from "../limits.ts";
import { mapHeading } from "../map-heading.ts";
import { MODES, SETTINGS } from "./words.ts";

function setting(name: keyof typeof SETTINGS): z.ZodDefault<z.ZodInt> {
  const { least, usual, most } = SETTINGS[name];
  return z.int().min(least).max(most).default(usual);
}

export const scentbreakerMapSchema = z.strictObject({
  ...mapHeading,
  game: z.literal("scentbreaker"),
  mode: z.enum(MODES).default("practice"),
  length: setting("length").describe("Scents in a code"),
  scents: setting("scents").describe("Scents to choose from"),
  attempts: setting("attempts"),
  players: z
    .array(z.string().min(1).max(LIMITS.nameLength))
    .min(2)
    .max(LIMITS.players)
    .default(["Ash", "Birch"])
    .describe("Of a race or a knockout"),
  oneDevice: z.boolean().default(false).describe("A knockout's players take turns in one seat"),
});

export type ScentbreakerMap = z.infer<typeof scentbreakerMapSchema> & { name: string };
