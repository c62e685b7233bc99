import type * as z from "zod";
import { choicesOf, isAmbiguous, outlineOf } from "./expectation.ts";
import { composed, folded, spelt } from "./spelling.ts";

/** As JSON writes one, or with a plus. `Number` alone would read "" as 0, and "0x10" as 16. */
const NUMBER = /^[+-]?(0|[1-9]\d{0,30})(\.\d{1,30})?(e[+-]?\d{1,3})?$/i;

/** A single value as its schema spells it. One that could mean anything else is left, to be refused. */
export function canonical(schema: z.ZodType, value: unknown): unknown {
  // Adding 0 turns -0, which would hash differently, into 0.
  if (typeof value !== "string") return typeof value === "number" ? value + 0 : value;
  const outline = outlineOf(schema);
  for (const option of outline.anyOf ?? [outline]) {
    const meant = meaningOf(value, option);
    if (meant !== undefined) return meant;
  }
  return value;
}

export function numberIn(text: string): number | undefined {
  return NUMBER.test(text.trim()) ? Number(text) + 0 : undefined;
}

function meaningOf(text: string, outline: z.core.JSONSchema.JSONSchema): unknown {
  switch (outline.type) {
    case "integer":
      return isAmbiguous(text) ? undefined : numberIn(text);
    case "number":
      return numberIn(text);
    case "boolean":
      return [true, false].find((truth) => String(truth) === folded(text));
    case "string": {
      const words = choicesOf(outline)?.map(String);
      if (!words) return composed(text);
      return words.includes(text) ? text : spelt(text, words);
    }
    default:
      return undefined;
  }
}
