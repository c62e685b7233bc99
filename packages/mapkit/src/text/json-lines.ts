import type { Problem } from "@formicary/protocol";
import { stripComments } from "jsonc-parser";
import type { ZodType } from "zod";
import { MOST_PROBLEMS, problemOf, Report } from "../report.ts";
import { readShape } from "../shape/read-shape.ts";
import { decode, LINE_BREAK } from "./decode.ts";
import { parseJson } from "./parse-json.ts";

export interface JsonLine<Value> {
  line: number;
  value: Value;
}

/** Reads one object from each line, with the same tolerance as for a map. `lines` has only the good ones. */
export function readJsonLines<Value>(
  source: string | Uint8Array,
  schema: ZodType<Value>,
): { lines: JsonLine<Value>[]; errors: Problem[]; warnings: Problem[] } {
  const file = new Report();
  const texts = stripComments(decode(source, file) ?? "", " ").split(LINE_BREAK);
  const errors = file.errors.map(problemOf);
  const lines: JsonLine<Value>[] = [];

  for (let line = 1; line <= texts.length && errors.length < MOST_PROBLEMS; line++) {
    const text = texts[line - 1].trim().replace(/,$/, "");
    if (text === "") continue;
    if (text === "{" || text.startsWith("[")) {
      const message =
        "Each line must hold one whole object. Write one on each line, with no [ ] around them.";
      errors.push({ path: "", line, message });
      break;
    }
    const report = new Report();
    const json = parseJson(text, report);
    const value = json === undefined ? undefined : readShape(schema, json, report);
    if (value !== undefined && report.errors.length === 0) lines.push({ line, value });
    errors.push(...report.errors.map((finding) => problemOf({ ...finding, line })));
  }
  return { lines, errors, warnings: file.warnings.map(problemOf) };
}
