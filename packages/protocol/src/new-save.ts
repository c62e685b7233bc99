// Apart from `saves.ts`, which a first visit loads, and which must not bring zod with it.
import * as z from "zod";
import { LONGEST_SAVE_NAME } from "./saves.ts";

/** The body of `POST /api/saves` and of `POST /api/codes`. */
export const newSaveSchema = z.strictObject({
  match: z.string().max(100),
  /** What `join` gave, which shows that the sender is at the match, and in which seat. */
  token: z.string().max(200),
  /** Without it, the map's. */
  name: z.string().max(LONGEST_SAVE_NAME).optional(),
});
export type NewSave = z.infer<typeof newSaveSchema>;
