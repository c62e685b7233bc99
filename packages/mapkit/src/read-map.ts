import type { Problem } from "@formicary/protocol";
import { type ColonyMap, type MapFile, mapFileSchema } from "@formicary/protocol/colony";
import { fillMap } from "./checks/fill-map.ts";
import { isForeign } from "./checks/foreign.ts";
import { nameColonies } from "./checks/names.ts";
import { checkTotals } from "./checks/totals.ts";
import { type Finding, problemOf, Report } from "./report.ts";
import { readShape, skimShape } from "./shape/read-shape.ts";
import { containerOf } from "./text/container.ts";
import { decode } from "./text/decode.ts";
import { JsonText } from "./text/json-text.ts";
import { locate } from "./text/locate.ts";

/** A text this long is first held to the limits, so that a refusal does not wait for a million piles. */
const LONG_TEXT = 256 * 1024;

export type MapCheck =
  | { ok: true; errors: Problem[]; warnings: Problem[]; map: ColonyMap }
  | { ok: false; errors: Problem[]; warnings: Problem[]; map?: undefined };

export interface DraftCheck {
  /** The file as the schema spells it. Left out only if its syntax or its shape is wrong. */
  draft?: MapFile;
  errors: Problem[];
  warnings: Problem[];
}

interface Reading {
  draft?: MapFile;
  map?: ColonyMap;
}

/** Checks a map that is already a value, and fills in its defaults. With no text, every `line` is 0. */
export function checkMap(value: unknown, defaultName = ""): MapCheck {
  const report = new Report();
  return verdict(readValue(value, defaultName, report).map, report);
}

/** Reads and checks a map file. A map that does not name itself is called `defaultName`. */
export function readMap(source: string | Uint8Array, defaultName = ""): MapCheck {
  const report = new Report();
  return verdict(readText(source, defaultName, report).map, report);
}

/** Reads a map file in order to mend it: a colony on rock is an error, but still gives a draft. */
export function readDraft(source: string | Uint8Array): DraftCheck {
  const report = new Report();
  const { draft } = readText(source, "", report);
  return {
    ...(draft && { draft }),
    errors: inFileOrder(report.errors),
    warnings: inFileOrder(report.warnings),
  };
}

/** Reads the map under one key of a JSON object, from its text. Once parsed, a repeated key would be lost. */
export function readMapUnder(key: string, source: string | Uint8Array, defaultName = ""): MapCheck {
  const report = new Report();
  return verdict(readText(source, defaultName, report, key).map, report);
}

function readText(source: string | Uint8Array, defaultName: string, report: Report, key?: string): Reading {
  const text = decode(source, report);
  if (text === undefined) return {};
  let root = new JsonText(text, report).first({ alone: true });
  if (key !== undefined) {
    containerOf(root?.value)?.each((step, value, start = 0) => {
      if (step === key) root = { value, start, end: text.length };
    });
  }
  const reading = root ? readValue(root.value, defaultName, report, text.length > LONG_TEXT) : {};
  locate(text, [...report.errors, ...report.warnings], root);
  return reading;
}

function readValue(value: unknown, defaultName: string, report: Report, isLong = false): Reading {
  if (isForeign(value, report) || (isLong && isPastLimits(value, report))) return {};
  const file = readShape(mapFileSchema, value, report);
  const draft = report.errors.length === 0 ? file : undefined;
  return { draft, map: fillMap(file, defaultName, report) };
}

function isPastLimits(value: unknown, report: Report): boolean {
  const skim = new Report();
  const file = skimShape(mapFileSchema, value, skim);
  nameColonies(file, skim);
  checkTotals(file.colonies, skim);
  if (!skim.hasExcess && !skim.isFull) return false;
  report.errors.push(...skim.errors);
  return true;
}

function verdict(map: ColonyMap | undefined, report: Report): MapCheck {
  const errors = inFileOrder(report.errors);
  const warnings = inFileOrder(report.warnings);
  return map && errors.length === 0 ? { ok: true, errors, warnings, map } : { ok: false, errors, warnings };
}

function inFileOrder(findings: Finding[]): Problem[] {
  return findings.map(problemOf).sort((first, second) => first.line - second.line);
}
