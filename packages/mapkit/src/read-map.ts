import type { GameMap, Problem } from "@formicary/protocol";
import { type ColonyMap, type MapFile, mapFileSchema } from "@formicary/protocol/colony";
import * as z from "zod";
import { isForeign } from "./checks/foreign.ts";
import { nameColonies } from "./checks/names.ts";
import { checkTotals } from "./checks/totals.ts";
import { kindOf, MAP_KINDS } from "./kinds/catalogue.ts";
import { type Finding, problemOf, Report } from "./report.ts";
import { fieldOf } from "./shape/fields.ts";
import { readShape, skimShape } from "./shape/read-shape.ts";
import { containerOf } from "./text/container.ts";
import { decode } from "./text/decode.ts";
import { JsonText } from "./text/json-text.ts";
import { locate } from "./text/locate.ts";

/** A text this long is first held to the limits, so that a refusal does not wait for a million piles. */
const LONG_TEXT = 256 * 1024;
const NAMED_GAME = z.object({ game: z.enum([...MAP_KINDS.keys()]) });

export type MapCheck<Map extends GameMap = ColonyMap> =
  | { ok: true; errors: Problem[]; warnings: Problem[]; map: Map }
  | { ok: false; errors: Problem[]; warnings: Problem[]; map?: undefined };

interface DraftCheck {
  /** The file as the schema spells it. Left out only if its syntax or its shape is wrong. */
  draft?: MapFile;
  errors: Problem[];
  warnings: Problem[];
}

interface Reading {
  draft?: unknown;
  map?: GameMap;
}

interface Request {
  defaultName: string;
  /** A map of any other game is refused. */
  game?: string;
  /** The map is the value of this key. */
  key?: string;
}

/** Checks a map that is already a value, and fills in its defaults. With no text, every `line` is 0. */
export function checkAnyMap(value: unknown, defaultName = "", game?: string): MapCheck<GameMap> {
  const report = new Report();
  return verdict(readValue(value, { defaultName, game }, report).map, report);
}

/** Reads and checks a map file, of any game unless one is named. One with no name is called `defaultName`. */
export function readAnyMap(source: string | Uint8Array, defaultName = "", game?: string): MapCheck<GameMap> {
  const report = new Report();
  return verdict(readText(source, { defaultName, game }, report).map, report);
}

/** For the colony game. */
export function checkMap(value: unknown, defaultName = ""): MapCheck {
  return checkAnyMap(value, defaultName, "colony") as MapCheck;
}

/** For the colony game. */
export function readMap(source: string | Uint8Array, defaultName = ""): MapCheck {
  return readAnyMap(source, defaultName, "colony") as MapCheck;
}

/** Reads a colony map in order to mend it: a colony on rock is an error, but still gives a draft. */
export function readDraft(source: string | Uint8Array): DraftCheck {
  const report = new Report();
  const draft = readText(source, { defaultName: "", game: "colony" }, report).draft as MapFile | undefined;
  return {
    ...(draft && { draft }),
    errors: inFileOrder(report.errors),
    warnings: inFileOrder(report.warnings),
  };
}

/** Reads the map under one key of a JSON object, from its text. Once parsed, a repeated key would be lost. */
export function readMapUnder(key: string, source: string | Uint8Array, defaultName = ""): MapCheck<GameMap> {
  const report = new Report();
  return verdict(readText(source, { defaultName, key }, report).map, report);
}

function readText(source: string | Uint8Array, request: Request, report: Report): Reading {
  const text = decode(source, report);
  if (text === undefined) return {};
  let root = new JsonText(text, report).first({ alone: true });
  if (request.key !== undefined) {
    containerOf(root?.value)?.each((step, value, start = 0) => {
      if (step === request.key) root = { value, start, end: text.length };
    });
  }
  const reading = root ? readValue(root.value, request, report, text.length > LONG_TEXT) : {};
  locate(text, [...report.errors, ...report.warnings], root);
  return reading;
}

function readValue(value: unknown, request: Request, report: Report, isLong = false): Reading {
  const game = isForeign(value, report) ? undefined : gameOf(value, request.game, report);
  // Only a colony map has lists that are bounded by their sum alone.
  if (!game || (isLong && game === "colony" && isPastLimits(value, report))) return {};
  const { schema, fill } = kindOf({ game });
  const file = readShape(schema, value, report);
  const draft = report.errors.length === 0 ? file : undefined;
  return { draft, map: fill(file, request.defaultName, report) };
}

/** Like a foreign format, a game that is not known or not wanted gets one error and no more. */
function gameOf(value: unknown, wanted: string | undefined, report: Report): string | undefined {
  const file = containerOf(value);
  const stated = (file && fieldOf(file, "game")) ?? "colony";
  const errors = report.errors.length;
  const { game } = readShape(NAMED_GAME, { game: stated }, report);
  if (report.errors.length > errors) return undefined;
  if (game === (wanted ?? game)) return game;
  report.error(["game"], `This map is for the game "${game}". Choose one for the game "${wanted}".`);
  return undefined;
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

function verdict(map: GameMap | undefined, report: Report): MapCheck<GameMap> {
  const errors = inFileOrder(report.errors);
  const warnings = inFileOrder(report.warnings);
  return map && errors.length === 0 ? { ok: true, errors, warnings, map } : { ok: false, errors, warnings };
}

function inFileOrder(findings: Finding[]): Problem[] {
  return findings.map(problemOf).sort((first, second) => first.line - second.line);
}
