import type { Problem } from "@formicary/protocol";
import { type ColonyMap, MAP_VERSION, type MapFile, mapFileSchema } from "@formicary/protocol/colony";
import { fillMap } from "./checks/fill-map.ts";
import { type Finding, problemOf, Report } from "./report.ts";
import { isObject, readShape } from "./shape/read-shape.ts";
import { decode } from "./text/decode.ts";
import { locate } from "./text/locate.ts";
import { parseJson } from "./text/parse-json.ts";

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

function readText(source: string | Uint8Array, defaultName: string, report: Report): Reading {
  const text = decode(source, report);
  const value = text === undefined ? undefined : parseJson(text, report);
  if (text === undefined || value === undefined) return {};
  const reading = readValue(value, defaultName, report);
  locate(text, [...report.errors, ...report.warnings]);
  return reading;
}

function readValue(value: unknown, defaultName: string, report: Report): Reading {
  // Whatever else a newer map seems to get wrong may be right in its own version.
  if (isObject(value) && Number.isInteger(value.version) && Number(value.version) > MAP_VERSION) {
    const cause = `This map is version ${value.version}, but this Formicary reads version ${MAP_VERSION}.`;
    report.error(["version"], `${cause} Update Formicary to play it.`);
    return {};
  }
  const file = readShape(mapFileSchema, value, report);
  const draft = report.errors.length === 0 ? file : undefined;
  return { draft, map: fillMap(file, defaultName, report) };
}

function verdict(map: ColonyMap | undefined, report: Report): MapCheck {
  const errors = inFileOrder(report.errors);
  const warnings = inFileOrder(report.warnings);
  return map && errors.length === 0 ? { ok: true, errors, warnings, map } : { ok: false, errors, warnings };
}

function inFileOrder(findings: Finding[]): Problem[] {
  return findings.map(problemOf).sort((first, second) => first.line - second.line);
}
