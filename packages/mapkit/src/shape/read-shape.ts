import * as z from "zod";
import { type Path, quote, Report } from "../report.ts";
import { expectation, mismatch, outlineOf } from "./expectation.ts";
import { nearest } from "./spelling.ts";

type Fields = Record<string, unknown>;
type Shape = Record<string, z.ZodType>;

const MOST_LISTED_KEYS = 16;

/**
 * Parses a value part by part, where zod alone would give all or nothing. A bad part is reported, doubted
 * and replaced by a stand-in, so that later checks can still look at the rest. Only single values go through
 * zod: a rule that spans several belongs with those checks.
 */
export function readShape<Value>(schema: z.ZodType<Value>, value: unknown, report: Report): Value {
  return readPart(schema, value, [], report) as Value;
}

export function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function readPart(schema: z.ZodType, value: unknown, path: Path, report: Report): unknown {
  const inner = unwrap(schema);
  if (Array.isArray(value) && inner instanceof z.ZodArray) return readList(inner, value, path, report);
  if (isObject(value)) {
    if (inner instanceof z.ZodDiscriminatedUnion) return readVariant(inner, value, path, report);
    const shape = shapeOf(inner);
    if (shape) return readFields(shape, value, path, report);
  }
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const missing = `This is missing. Add it, as ${expectation(outlineOf(schema))}.`;
  report.error(path, value === undefined ? missing : mismatch(schema, value));
  report.doubt(path);
  return standIn(schema);
}

function readList(schema: z.ZodArray, items: unknown[], path: Path, report: Report): unknown[] {
  const { minItems = 0, maxItems = Number.POSITIVE_INFINITY } = outlineOf(schema);
  if (items.length < minItems || items.length > maxItems) {
    const tooLong = `This list has ${items.length} entries, past the limit of ${maxItems}. Shorten it.`;
    report.error(path, items.length > maxItems ? tooLong : `This list needs at least ${minItems}. Add one.`);
    report.doubt(path);
    return [];
  }
  const list: unknown[] = [];
  for (let place = 0; place < items.length && !report.isFull; place++) {
    list.push(readPart(schema.element as z.ZodType, items[place], [...path, place], report));
  }
  return list;
}

function readFields(shape: Shape, fields: Fields, path: Path, report: Report): Fields {
  const absent = Object.keys(shape).filter((key) => fields[key] === undefined);
  const misspelt = new Set<string>();
  for (const key of Object.keys(fields)) {
    if (Object.hasOwn(shape, key) || report.isFull) continue;
    const meant = nearest(key, absent);
    const home = Object.keys(shape).find((owner) => Object.hasOwn(shapeOf(unwrap(shape[owner])) ?? {}, key));
    report.error([...path, key], `${quote(key)} is not a key here. ${keyAdvice(shape, home, meant)}`);
    if (home !== undefined) report.doubt([...path, home, key]);
    else if (meant !== undefined) misspelt.add(meant);
  }

  const read: Fields = {};
  for (const [key, schema] of Object.entries(shape)) {
    if (misspelt.has(key)) report.doubt([...path, key]);
    const value = misspelt.has(key) ? standIn(schema) : readPart(schema, fields[key], [...path, key], report);
    if (value !== undefined) read[key] = value;
  }
  return read;
}

function keyAdvice(shape: Shape, home: string | undefined, meant: string | undefined): string {
  if (home !== undefined) return `Move it inside ${quote(home)}.`;
  if (meant !== undefined) return `Did you mean ${quote(meant)}?`;
  const keys = Object.keys(shape);
  return keys.length > MOST_LISTED_KEYS ? "Remove it." : `Remove it, or use one of: ${keys.join(", ")}.`;
}

function readVariant(schema: z.ZodDiscriminatedUnion, fields: Fields, path: Path, report: Report): unknown {
  const key = schema.def.discriminator;
  const shapes = schema.options.map((option) => (option as z.ZodObject<Shape>).shape);
  const names = shapes.map((shape) => String(outlineOf(shape[key]).const));
  const shape = shapes.find((_, place) => names[place] === fields[key]);
  if (shape) return readFields(shape, fields, path, report);
  return readPart(z.enum(names), fields[key], [...path, key], report);
}

function shapeOf(schema: z.ZodType): Shape | undefined {
  if (schema instanceof z.ZodObject) return schema.shape;
  if (!(schema instanceof z.ZodRecord && schema.keyType instanceof z.ZodEnum)) return undefined;
  return Object.fromEntries(schema.keyType.options.map((key) => [key, z.optional(schema.valueType)]));
}

function unwrap(schema: z.ZodType): z.ZodType {
  const wraps =
    schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault;
  return wraps ? unwrap(schema.unwrap() as z.ZodType) : schema;
}

/** The default, or else any value of the right type. */
function standIn(schema: z.ZodType): unknown {
  const standard = schema.safeParse(undefined);
  if (standard.success) return standard.data;
  if (schema instanceof z.ZodObject) return readFields(schema.shape, {}, [], new Report());
  if (schema instanceof z.ZodArray) return [];
  return schema instanceof z.ZodString ? "" : 0;
}
