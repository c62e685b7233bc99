import type { GameMap } from "@formicary/protocol";
import { type MapSource, mapFileSchema } from "@formicary/protocol/colony";
import { isObject } from "./shape/read-shape.ts";

const LINE_WIDTH = 110;
const { shape } = mapFileSchema;

/** A map file's text, laid out for people. A colony map's rules and timelines at their defaults are left out, as are empty lists. */
export function writeMap(source: MapSource | GameMap): string {
  if ((source.game ?? "colony") !== "colony") return `${laidOut(source, "", "")}\n`;
  const map = source as MapSource;
  const lean = {
    ...map,
    description: map.description || undefined,
    timelines: changed(map.timelines, shape.timelines.parse(undefined)),
    rules: changed(map.rules, shape.rules.parse(undefined)),
  };
  return `${laidOut(lean, "", "")}\n`;
}

function changed(stated: object | undefined, standard: Record<string, unknown>): object | undefined {
  const entries = Object.entries(stated ?? {}).filter(
    ([key, value]) => value !== undefined && value !== standard[key],
  );
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** No `food` and an empty list of it mean different things. */
function isWorthWriting([key, value]: [string, unknown]): boolean {
  return (
    value !== undefined && (key === "food" || key === "colonies" || !Array.isArray(value) || value.length > 0)
  );
}

function laidOut(value: unknown, indent: string, key: string): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const inner = `${indent}  `;
  const parts = isObject(value)
    ? Object.entries(value)
        .filter(isWorthWriting)
        .map(([name, part]) => `${JSON.stringify(name)}: ${laidOut(part, inner, name)}`)
    : (value as unknown[]).map((item) => laidOut(item, inner, ""));
  const [open, close] = isObject(value) ? "{}" : "[]";
  if (parts.length === 0) return open + close;
  const length = parts.reduce((sum, part) => sum + part.length + 2, indent.length + key.length + 6);
  const fits =
    indent !== "" && key !== "rows" && length <= LINE_WIDTH && !parts.some((part) => part.includes("\n"));
  if (fits) return isObject(value) ? `{ ${parts.join(", ")} }` : `[${parts.join(", ")}]`;
  return `${open}\n${inner}${parts.join(`,\n${inner}`)}\n${indent}${close}`;
}
