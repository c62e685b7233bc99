import type { Match, Snapshot } from "@formicary/engine";
import * as z from "zod";
import { orDamaged } from "./bad-file.ts";
import { seal, unseal } from "./envelope.ts";
import { MOST_UNPACKED_BYTES, packJson, unpackJson } from "./packing.ts";
import { type Catalogue, gameNamed, revive } from "./revival.ts";
import { label, MOST_SETUP_BYTES, type StoredSetup, setupSchema, tick } from "./shapes.ts";
import { packState, unpackState } from "./state-bytes.ts";

const headingSchema = z.object({
  game: label,
  rulesVersion: z.int().min(1),
  tick,
  /** What whoever saved it called it. */
  name: label.optional(),
  /** Where they sat. */
  seat: label.optional(),
  /** A command file's commands for this very tick are in the state already. */
  commanded: z.boolean().optional(),
});

export interface Save extends z.infer<typeof headingSchema> {
  setup: StoredSetup;
  state: Snapshot;
}

/** Only copies, so it is all that the match's own thread need do. */
export function saveOf(match: Match, setup: StoredSetup): Save {
  return { game: match.game.id, rulesVersion: match.game.rulesVersion, setup, ...match.save() };
}

export function writeSave({ setup, state, ...heading }: Save): Uint8Array {
  return seal("save", { heading, parts: [packJson(setup), packState(state)] });
}

/** Throws a `BadFile`. No part may unpack to more than `mostBytes`. */
export function readSave(file: Uint8Array, mostBytes: number = MOST_UNPACKED_BYTES): Save {
  const { heading, parts } = unseal("save", file);
  return orDamaged("it lacks what a save must have", () => ({
    ...headingSchema.parse(heading),
    setup: setupSchema.parse(unpackJson(parts[0], Math.min(mostBytes, MOST_SETUP_BYTES))),
    state: unpackState(parts[1], mostBytes),
  }));
}

/** Throws a `BadFile`. */
export function resume(save: Save, catalogue: Catalogue): Match {
  return revive(gameNamed(save.game, catalogue), save.rulesVersion, save);
}
