import * as z from "zod";
import { quote } from "../report.ts";
import { didYouMean } from "./spelling.ts";

type Outline = z.core.JSONSchema.JSONSchema;

const outlines = new WeakMap<z.ZodType, Outline>();

/** A schema's type and bounds as plain data. */
export function outlineOf(schema: z.ZodType): Outline {
  const outline = outlines.get(schema) ?? z.toJSONSchema(schema, { io: "input" });
  outlines.set(schema, outline);
  return outline;
}

/** What a schema takes, in words. */
export function expectation(outline: Outline): string {
  if (outline.anyOf) return outline.anyOf.map(expectation).join(", or ");
  const choices = choicesOf(outline);
  if (choices) return choices.length === 1 ? quote(choices[0]) : `one of ${choices.map(quote).join(", ")}`;
  switch (outline.type) {
    case "integer":
      return `a whole number${range(outline)}`;
    case "number":
      return `a number${range(outline)}`;
    case "boolean":
      return "true or false";
    case "string":
      return outline.minLength ? "some text in double quotes" : "text in double quotes";
    case "array":
      return outline.prefixItems ? `a list of ${outline.prefixItems.length} whole numbers` : "a list in [ ]";
    default:
      return "an object in { }";
  }
}

/** The cause and the fix, for a value that its schema refused. */
export function mismatch(schema: z.ZodType, value: unknown): string {
  const outline = outlineOf(schema);
  const { maximum, maxLength } = outline;
  if (typeof value === "number" && isBound(maximum) && value > maximum) {
    return `${value} is past the limit of ${maximum}. Use ${expectation(outline)}.`;
  }
  if (typeof value === "string" && maxLength !== undefined && value.length > maxLength) {
    return `This has ${value.length} characters, past the limit of ${maxLength}. Shorten it.`;
  }
  return `Expected ${expectation(outline)}, but found ${quote(value)}. ${fix(schema, value)}`;
}

function fix(schema: z.ZodType, value: unknown): string {
  const takes = (other: unknown): boolean => schema.safeParse(other).success;
  if (typeof value === "string" && value.trim() !== "") {
    const bare = /^(true|false)$/.test(value) ? value === "true" : Number(value);
    if (takes(bare)) return `Write ${bare}, without quotes.`;
    const guess = didYouMean(value, (choicesOf(outlineOf(schema)) ?? []).map(String));
    if (guess) return guess;
  }
  if (typeof value === "number" && takes(Math.round(value))) return `Round it to ${Math.round(value)}.`;
  if (typeof value === "number" && takes(String(value))) return "Put it in double quotes.";
  if (takes([value])) return "Put [ ] around it.";
  return takes(undefined) ? "Change it, or leave the key out to get its default." : "Change it.";
}

function choicesOf(outline: Outline): unknown[] | undefined {
  return outline.const === undefined ? outline.enum : [outline.const];
}

function range({ minimum, maximum }: Outline): string {
  if (!isBound(minimum)) return "";
  return isBound(maximum) ? ` from ${minimum} to ${maximum}` : `, ${minimum} or more`;
}

/** Zod bounds every whole number by what JavaScript can hold, which is not worth telling. */
function isBound(bound: number | undefined): bound is number {
  return bound !== undefined && Math.abs(bound) < Number.MAX_SAFE_INTEGER;
}
