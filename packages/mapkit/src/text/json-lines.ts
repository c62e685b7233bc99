import type { Problem } from "@formicary/protocol";
import { createScanner } from "jsonc-parser";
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
  const texts = withoutComments(decode(source, file) ?? "").split(LINE_BREAK);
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

/** Keeps every line where it was, which the library's `stripComments` does not. */
function withoutComments(text: string): string {
  const scanner = createScanner(text);
  let kept = "";
  let keptTo = 0;
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const start = scanner.getTokenOffset();
    // A comment that is never closed stays, to be reported with its line.
    if (scanner.getTokenError() || text[start] !== "/" || scanner.getTokenLength() < 2) continue;
    kept += text.slice(keptTo, start) + text.slice(start, scanner.getPosition()).replace(/[^\r\n]+/g, " ");
    keptTo = scanner.getPosition();
  }
  return kept + text.slice(keptTo);
}
