import { LIMITS } from "@formicary/protocol";
import * as z from "zod";
import { type Path, Report } from "../report.ts";
import { type Container, containerOf } from "../text/container.ts";
import { expectation, isPastLimit, mismatch, outlineOf } from "./expectation.ts";
import { fieldOf, fieldsOf, MISSPELT, MOST_KEYS } from "./fields.ts";
import { type FieldsForm, formOf, type ListForm, type VariantsForm } from "./form.ts";
import { canonical } from "./leaf.ts";

type Fields = Record<string, unknown>;

/**
 * Parses a value part by part, where zod alone would give all or nothing, and gives it as the schema spells
 * it. A bad part is reported, doubted and replaced by a stand-in, so that later checks can still look at the
 * rest. Only single values go through zod: a rule that spans several belongs with those checks.
 */
export function readShape<Value>(schema: z.ZodType<Value>, value: unknown, report: Report): Value {
  return new ShapeReader(report, false).part(schema, value, []) as Value;
}

/**
 * Like `readShape`, but at a bounded cost: it passes over unknown keys, and only counts the entries of a list
 * that may be longer than a surface's rows.
 */
export function skimShape<Value>(schema: z.ZodType<Value>, value: unknown, report: Report): Value {
  return new ShapeReader(report, true).part(schema, value, []) as Value;
}

export function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

class ShapeReader {
  constructor(
    private readonly report: Report,
    private readonly skims: boolean,
  ) {}

  part(schema: z.ZodType, value: unknown, path: Path, outer?: FieldsForm): unknown {
    const container = containerOf(value);
    if (!container) return this.leaf(schema, value, path);
    const form = formOf(schema);
    if (container.isList) {
      if (form.kind === "list") return this.list(form, container, path);
      if (form.kind === "tuple" && form.items.length === container.size) {
        return this.items(container, (place) => form.items[place], path);
      }
    } else if (container.size > MOST_KEYS) {
      const cause = `This object has ${container.size} keys, past the limit of ${MOST_KEYS}.`;
      this.report.excess(path, `${cause} Remove those that are not needed.`);
      return this.standIn(schema, path);
    } else if (form.kind === "fields") return this.fields(form, container, path, outer);
    else if (form.kind === "variants") return this.variant(form, container, path);
    this.report.error(path, mismatch(schema, container));
    return this.standIn(schema, path);
  }

  private leaf(schema: z.ZodType, written: unknown, path: Path): unknown {
    // As the value of a key, null is the same as leaving the key out.
    const value =
      written === null && typeof path.at(-1) === "string" ? undefined : canonical(schema, written);
    const parsed = schema.safeParse(value);
    if (parsed.success) return parsed.data;
    if (this.report.isFull) return this.standIn(schema, path);

    if (value === undefined) {
      const cause =
        written === null ? "This has no default, so it cannot be null. Give" : "This is missing. Add";
      this.report.error(path, `${cause} it, as ${expectation(outlineOf(schema))}.`);
    } else if (isPastLimit(schema, value)) this.report.excess(path, mismatch(schema, value));
    else this.report.error(path, mismatch(schema, value));
    return this.standIn(schema, path);
  }

  private list({ element, least, most }: ListForm, list: Container, path: Path): unknown[] {
    if (list.size > most) {
      this.report.excess(path, `This list has ${list.size} entries, past the limit of ${most}. Shorten it.`);
    } else if (list.size < least) this.report.error(path, `This list needs at least ${least}. Add one.`);
    else return this.skims && most > LIMITS.surfaceSide ? [] : this.items(list, () => element, path);
    this.report.doubt(path);
    return [];
  }

  private items(list: Container, schemaAt: (place: number) => z.ZodType, path: Path): unknown[] {
    const items: unknown[] = [];
    list.each((place, item) => {
      if (this.report.isFull) return false;
      return items.push(this.part(schemaAt(Number(place)), item, [...path, place]));
    });
    return items;
  }

  private fields(form: FieldsForm, object: Container, path: Path, outer?: FieldsForm): Fields {
    const fields = fieldsOf(form, object, path, this.report, this.skims, outer);
    const read: Fields = {};
    for (const key of form.keys) {
      const [schema, written, at] = [form.shape[key], fields.get(key), [...path, key]];
      const value = written === MISSPELT ? this.standIn(schema, at) : this.part(schema, written, at, form);
      if (value !== undefined) read[key] = value;
    }
    return read;
  }

  private variant({ key, names, variants }: VariantsForm, object: Container, path: Path): unknown {
    const form = variants.get(this.part(names, fieldOf(object, key), [...path, key]));
    return form ? this.fields(form, object, path) : {};
  }

  /** The default, or else any value of the right type. */
  private standIn(schema: z.ZodType, path: Path): unknown {
    this.report.doubt(path);
    const standard = schema.safeParse(undefined);
    if (standard.success) return standard.data;
    if (schema instanceof z.ZodObject) return readShape(schema, {}, new Report());
    if (schema instanceof z.ZodArray) return [];
    return schema instanceof z.ZodString ? "" : 0;
  }
}
