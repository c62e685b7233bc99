import type { Problem } from "@formicary/protocol";
import type { ZodType } from "zod";
import { MOST_PROBLEMS, problemOf, Report } from "../report.ts";
import { readShape } from "../shape/read-shape.ts";
import { Cursor, Fault } from "./cursor.ts";
import { decode } from "./decode.ts";
import { JsonText } from "./json-text.ts";
import { Lines } from "./lines.ts";
import { Mark } from "./marks.ts";
import { syntaxAdvice } from "./syntax-advice.ts";

const ONE_A_LINE = "Each line must hold one whole object. Write one on each line, with no [ ] around them.";

interface JsonLine<Value> {
  line: number;
  value: Value;
}

/** Reads one object from each line, with the same tolerance as for a map. `lines` has only the good ones. */
export function readJsonLines<Value>(
  source: string | Uint8Array,
  schema: ZodType<Value>,
): { lines: JsonLine<Value>[]; errors: Problem[]; warnings: Problem[] } {
  const file = new Report();
  const text = decode(source, file) ?? "";
  const [cursor, numbers] = [new Cursor(text), new Lines(text)];
  const errors = file.errors.map(problemOf);
  const lines: JsonLine<Value>[] = [];

  try {
    while (cursor.peek() !== Mark.End && errors.length < MOST_PROBLEMS) {
      const line = numbers.at(cursor.at);
      const end = cursor.endOfLine(cursor.at);
      const rest = text.slice(cursor.at, end);
      if (rest.trimEnd() === "{" || rest.startsWith("[")) {
        errors.push({ path: "", line, message: ONE_A_LINE });
        break;
      }
      const report = new Report();
      const value = readLine(cursor, end, schema, report);
      if (value !== undefined && report.errors.length === 0) lines.push({ line, value });
      errors.push(...report.errors.map((finding) => problemOf({ ...finding, line })));
    }
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    errors.push({ path: "", line: numbers.at(error.offset), message: syntaxAdvice(error, text) });
  }
  return { lines, errors: errors.slice(0, MOST_PROBLEMS), warnings: file.warnings.map(problemOf) };
}

/** Leaves the cursor at the line's end, or past a comment that starts on it. */
function readLine<Value>(
  cursor: Cursor,
  end: number,
  schema: ZodType<Value>,
  report: Report,
): Value | undefined {
  const { text, at: start } = cursor;
  const json = new JsonText(text.slice(start, end), report).first({ alone: false });
  if (json) {
    cursor.at = start + json.end;
    if (cursor.peek() === Mark.Comma && cursor.at < end) cursor.takes(Mark.Comma);
    cursor.peek();
    if (cursor.at >= end) return readShape(schema, json.value, report);
    const isAnother = text[cursor.at] === "{";
    report.error([], isAnother ? ONE_A_LINE : syntaxAdvice(new Fault("leftover", cursor.at), text));
  }
  cursor.at = end;
  return undefined;
}
