// What the forms accept. It is read from the map's schema, so the two cannot disagree.
import { mapFileSchema, rateSchema } from "@formicary/protocol/colony";
import * as z from "zod";

export interface Range {
  least: number;
  most: number;
  whole: boolean;
}

export function rangeOf(schema: z.core.$ZodType): Range {
  if (schema instanceof z.ZodDefault || schema instanceof z.ZodOptional) return rangeOf(schema.unwrap());
  const { minValue, maxValue, isInt } = schema as z.ZodNumber;
  return { least: minValue ?? 0, most: maxValue ?? Infinity, whole: isInt };
}

const { shape } = mapFileSchema;
const surface = shape.surface.unwrap().shape;
const colony = shape.colonies.element.shape;

export const RANGES = {
  seed: rangeOf(shape.seed),
  surfaceSide: rangeOf(surface.width),
  nestSide: rangeOf(colony.nest.unwrap().shape.width),
  amount: rangeOf(surface.food.unwrap().element.shape.amount),
  food: rangeOf(colony.food),
  headcount: rangeOf(colony.brood),
  generation: rangeOf(colony.generation),
  objective: rangeOf(shape.objectives.unwrap().element.shape.amount),
  timeLimit: rangeOf(shape.timeLimit),
  rate: rangeOf(rateSchema),
};

export const LONGEST_DESCRIPTION = shape.description.unwrap().maxLength ?? Infinity;

/** A number as people type it, with commas or spaces between thousands. Nothing if it is not one in range. */
export function numberIn(typed: string, { least, most, whole }: Range): number | undefined {
  const text = typed.normalize("NFKC").trim();
  const isGrouped = /^[1-9]\d{0,2}([, ]\d{3})+$/.test(text);
  // Many keypads have a comma for their decimal point.
  const plain = isGrouped ? text.replace(/[, ]/g, "") : text.replace(",", ".");
  const value = /^(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : Number.NaN;
  return value >= least && value <= most && (!whole || Number.isInteger(value)) ? value : undefined;
}

export function adviceFor({ least, most, whole }: Range): string {
  return `Use a ${whole ? "whole " : ""}number from ${least.toLocaleString("en")} to ${most.toLocaleString("en")}.`;
}
