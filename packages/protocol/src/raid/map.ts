import * as z from "zod";
import { LIMITS } from "../limits.ts";
import { mapHeading } from "../map-heading.ts";
import { rulesSchema } from "./rules.ts";
import { BUILDINGS, ENTRY_POINTS } from "./words.ts";

export const RAID_LIMITS = { side: 96, levels: 12, buildings: 100, walls: 1500 } as const;
export const FIELD_LEGEND =
  '"." ground, "," grass, "#" rock, "~" water, or "1" to "5" for a wall of that level';

export const coordinate = z
  .int()
  .min(0)
  .max(RAID_LIMITS.side - 1)
  .describe("A cell, counted from 0 at the top left");
export const placeSchema = z.strictObject({ x: coordinate, y: coordinate });
export const structureLevel = z.int().min(1).max(5);

const row = z.string().min(1).max(RAID_LIMITS.side).meta({ pattern: "^[.,#~1-5]+$" });
const seconds = z.int().min(1).max(3600);

const levelSchema = z.strictObject({
  name: z.string().min(1).max(LIMITS.nameLength).optional(),
  parSeconds: seconds.default(60).describe("A win within this time earns a star"),
  seconds: seconds.default(300).describe("The level is lost when this time is up"),
  rows: z.array(row).min(1).max(RAID_LIMITS.side).describe(`Equally long rows of cells: ${FIELD_LEGEND}`),
  entries: z.array(placeSchema).min(ENTRY_POINTS).max(ENTRY_POINTS).describe("Where troops are released"),
  hero: placeSchema.describe("Where the hero starts"),
  buildings: z
    .array(placeSchema.extend({ kind: z.enum(BUILDINGS), level: structureLevel.default(1) }))
    .min(1)
    .max(RAID_LIMITS.buildings)
    .describe("Each is placed by its middle. A royal cell is 5 by 5, and the rest are 3 by 3"),
});

export const raidMapSchema = z.strictObject({
  ...mapHeading,
  game: z.literal("raid"),
  retries: z.boolean().default(false).describe("Whether a level that is lost can be fought again"),
  levels: z.array(levelSchema).min(1).max(RAID_LIMITS.levels).describe("Fought in order, as one match"),
  rules: rulesSchema.prefault({}).describe("The game's numbers"),
});

export type Level = z.infer<typeof levelSchema>;
export type RaidMap = z.infer<typeof raidMapSchema> & { name: string };

/** The rows with bare ground in place of their walls, and so in the symbols of a colony's surface. */
export function groundRows(rows: readonly string[]): string[] {
  return rows.map((cells) => cells.replace(/[1-5]/g, "."));
}

export function wallsIn(rows: readonly string[]): { kind: "wall"; level: number; x: number; y: number }[] {
  return rows.flatMap((cells, y) =>
    [...cells.matchAll(/[1-5]/g)].map(({ 0: level, index: x }) => ({ kind: "wall", level: +level, x, y })),
  );
}
