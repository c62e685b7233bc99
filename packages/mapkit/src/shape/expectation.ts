import * as z from "zod";
import { quote } from "../report.ts";
import { containerOf } from "../text/container.ts";
import { didYouMean } from "./spelling.ts";

type Outline = z.core.JSONSchema.JSONSchema;

const outlines = new WeakMap<z.ZodType, Outline>();

/** A schema's type and bounds as plain data. */
export function outlineOf(schema: z.ZodType): Outline {
  const known = outlines.get(schema);
  if (known) return known;
  const outline = z.toJSONSchema(schema, { io: "input" });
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

/** Whether a value is too large or too long for its schema. */
export function isPastLimit(schema: z.ZodType, value: unknown): boolean {
  const { maximum, maxLength } = outlineOf(schema);
  if (typeof value === "number") return isBound(maximum) && value > maximum;
  return typeof value === "string" && maxLength !== undefined && lengthOf(value) > maxLength;
}

/** In much of the world "1.000" is a thousand. */
export function isAmbiguous(text: string): boolean {
  return /^[1-9]\d{0,2}\.\d{3}$/.test(text.trim());
}

/** The cause and the fix, for a value that its schema refused. */
export function mismatch(schema: z.ZodType, value: unknown): string {
  const outline = outlineOf(schema);
  if (isPastLimit(schema, value)) {
    return typeof value === "string"
      ? `This has ${lengthOf(value)} characters, past the limit of ${outline.maxLength}. Shorten it.`
      : `${value} is past the limit of ${outline.maximum}. Use ${expectation(outline)}.`;
  }
  const list = outline.prefixItems && containerOf(value);
  const found = list?.isList ? `a list of ${list.size}` : quote(value);
  return `Expected ${expectation(outline)}, but found ${found}. ${fix(schema, outline, value)}`;
}

function fix(schema: z.ZodType, outline: Outline, value: unknown): string {
  const takes = (other: unknown): boolean => schema.safeParse(other).success;
  const options = outline.anyOf ?? [outline];
  if (typeof value === "string" && value.trim() !== "") {
    const guess = didYouMean(value, options.flatMap((option) => choicesOf(option) ?? []).map(String));
    if (guess) return guess;
    if (/\d/.test(value) && options.some(({ type }) => type === "integer" || type === "number")) {
      const examples = options.some(({ type }) => type === "number") ? "1000 or 0.5" : "1000";
      return `Write it in plain digits, as in ${examples}, with no unit and nothing between thousands.`;
    }
  }
  if (typeof value === "number" && takes(Math.round(value))) return `Round it to ${Math.round(value)}.`;
  if (typeof value === "number" && takes(String(value))) return "Put it in double quotes.";
  const isEntry = containerOf(value)?.isList === false && (outline.items as Outline)?.type === "object";
  if (isEntry || takes([value])) return "Put [ ] around it.";
  return takes(undefined) ? "Change it, or leave the key out to get its default." : "Change it.";
}

/** In code points, as zod and JSON Schema count. */
function lengthOf(text: string): number {
  if (!/[\ud800-\udbff]/.test(text)) return text.length;
  let length = 0;
  for (let at = 0; at < text.length; at += (text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1) length++;
  return length;
}

export function choicesOf(outline: Outline): unknown[] | undefined {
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
