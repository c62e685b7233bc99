import { type Path, quote, type Report } from "../report.ts";
import { containerOf } from "./container.ts";
import { JsonText } from "./json-text.ts";
import { locate } from "./locate.ts";

/** The whole value of a text, built at once. Undefined, with an error, if it is not well formed. */
export function parseJson(text: string, report: Report): unknown {
  const before = report.errors.length;
  const root = new JsonText(text, report).first({ alone: true });
  const value = root && built(root.value, [], report);
  locate(text, report.errors.slice(before));
  return value;
}

function built(value: unknown, path: Path, report: Report): unknown {
  const container = containerOf(value);
  if (!container) return value;
  const parts = new Map<string | number, unknown>();
  const items: unknown[] = [];
  container.each((step, part, offset) => {
    if (parts.has(step))
      report.errorFrom(offset, [...path, step], `${quote(step)} is given twice. Keep only one.`);
    const whole = typeof part === "object" ? built(part, [...path, step], report) : part;
    if (container.isList) items.push(whole);
    else parts.set(step, whole);
  });
  return container.isList ? items : Object.fromEntries(parts);
}
