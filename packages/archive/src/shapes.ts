import type { Setup } from "@formicary/engine";
import { LIMITS, STRENGTHS, seedSchema } from "@formicary/protocol";
import * as z from "zod";

// What stored files have in common. A checksum shows that a file is whole, and not that we wrote it.

export const tick = z.int().min(0);
export const label = z.string().max(200);

export const starter = z.object({
  seat: label,
  team: z.int().min(0),
  strength: z.enum(STRENGTHS),
  out: z.boolean().optional(),
});

/** The map is the game's own, and whoever means to start a match from it must check it first. */
export const setupSchema = z.object({
  map: z.looseObject({ name: label }),
  seed: seedSchema,
  secret: z
    .string()
    .regex(/^[0-9a-f]{32}$/)
    .optional(),
  lineup: z.array(starter).max(LIMITS.players).optional(),
});
export type StoredSetup = Setup<{ name: string }>;

/** Filled in, a map is longer than its file. */
export const MOST_SETUP_BYTES = 4 * LIMITS.mapBytes;
