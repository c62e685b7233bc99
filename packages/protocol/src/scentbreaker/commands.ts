import * as z from "zod";
import { SETTINGS } from "./words.ts";

export const codeSchema = z
  .array(
    z
      .int()
      .min(0)
      .max(SETTINGS.scents.most - 1),
  )
  .max(SETTINGS.length.most);

export const commandSchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("guess"), code: codeSchema }),
  /** The maker's move in a duel. */
  z.strictObject({ type: z.literal("make"), code: codeSchema }),
  /** Shows the answer, in practice. */
  z.strictObject({ type: z.literal("peek") }),
  z.strictObject({ type: z.literal("resign") }),
]);

export type Command = z.infer<typeof commandSchema>;
