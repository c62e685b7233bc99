import { existsSync, readdirSync, statSync } from "node:fs";
import { join, parse } from "node:path";
import { fileURLToPath } from "node:url";
import { didYouMean, type MapCheck, quote, readAnyMap } from "@formicary/mapkit";
import type { GameMap, Problem } from "@formicary/protocol";
import { readInput } from "./read-input.ts";

/** This always runs built, from `dist/`. */
export const SHIPPED_MAPS = fileURLToPath(new URL("../maps", import.meta.url));

/** A pipe counts, and a folder does not. */
export function isFile(path: string): boolean {
  return existsSync(path) && !statSync(path).isDirectory();
}

/** Reads what a MAP argument names: a file, or else a shipped map. */
export async function readMapArgument(argument: string): Promise<Uint8Array | Problem> {
  const shipped = readdirSync(SHIPPED_MAPS)
    .filter((file) => !file.endsWith(".schema.json"))
    .map((file) => parse(file).name);
  if (shipped.includes(argument) && !isFile(argument))
    return readInput(join(SHIPPED_MAPS, `${argument}.json`));
  if (existsSync(argument)) return readInput(argument);
  const withEnding = `${argument}.json`;
  const fix = isFile(withEnding)
    ? `Did you mean ${quote(withEnding)}?`
    : `${didYouMean(argument, shipped) ?? "Check the path."} The shipped maps are ${shipped.join(", ")}.`;
  return { path: "", line: 0, message: `There is no such file or shipped map. ${fix}` };
}

/** With `game`, the map must be of that game. */
export async function checkMapArgument(argument: string, game?: string): Promise<MapCheck<GameMap>> {
  const input = await readMapArgument(argument);
  if (input instanceof Uint8Array) return readAnyMap(input, parse(argument).name, game);
  return { ok: false, errors: [input], warnings: [] };
}
