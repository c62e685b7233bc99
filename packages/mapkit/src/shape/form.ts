import * as z from "zod";
import { outlineOf } from "./expectation.ts";
import { folded } from "./spelling.ts";

export type Shape = Record<string, z.ZodType>;

export interface FieldsForm {
  kind: "fields";
  shape: Shape;
  keys: string[];
  /** Each key, under its own spelling and under its folded one. */
  spellings: Map<string, string>;
}

export interface ListForm {
  kind: "list";
  element: z.ZodType;
  least: number;
  most: number;
}

export interface VariantsForm {
  kind: "variants";
  key: string;
  names: z.ZodType;
  variants: Map<unknown, FieldsForm>;
}

/** What the reader needs to know of a schema, worked out once. */
export type Form =
  FieldsForm | ListForm | VariantsForm | { kind: "tuple"; items: z.ZodType[] } | { kind: "leaf" };

const forms = new WeakMap<z.ZodType, Form>();

export function formOf(schema: z.ZodType): Form {
  const known = forms.get(schema);
  if (known) return known;
  const form = newForm(schema);
  forms.set(schema, form);
  return form;
}

/** The key that this is a spelling of. */
export function keyOf({ spellings }: FieldsForm, written: string): string | undefined {
  return spellings.get(written) ?? spellings.get(folded(written));
}

function newForm(schema: z.ZodType): Form {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault) {
    return formOf(schema.unwrap() as z.ZodType);
  }
  if (schema instanceof z.ZodObject) return fieldsForm(schema.shape);
  if (schema instanceof z.ZodRecord && schema.keyType instanceof z.ZodEnum) {
    return fieldsForm(
      Object.fromEntries(schema.keyType.options.map((key) => [key, z.optional(schema.valueType)])),
    );
  }
  if (schema instanceof z.ZodArray) {
    const { minItems: least = 0, maxItems: most = Number.POSITIVE_INFINITY } = outlineOf(schema);
    return { kind: "list", element: schema.element as z.ZodType, least, most };
  }
  if (schema instanceof z.ZodTuple) return { kind: "tuple", items: schema.def.items as z.ZodType[] };
  if (!(schema instanceof z.ZodDiscriminatedUnion)) return { kind: "leaf" };

  const key = schema.def.discriminator;
  const shapes = schema.options.map((option) => (option as z.ZodObject<Shape>).shape);
  const variants = new Map(shapes.map((shape) => [String(outlineOf(shape[key]).const), fieldsForm(shape)]));
  return { kind: "variants", key, names: z.enum([...variants.keys()]), variants };
}

function fieldsForm(shape: Shape): FieldsForm {
  const keys = Object.keys(shape);
  const spellings = new Map(keys.flatMap((key) => [[folded(key), key] as const, [key, key] as const]));
  return { kind: "fields", shape, keys, spellings };
}
