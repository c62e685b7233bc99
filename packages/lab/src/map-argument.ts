import { existsSync, readdirSync, statSync } from "node:fs";
import { join, parse } from "node:path";
import { fileURLToPath } from "node:url";
import { didYouMean, type MapCheck, readAnyMap } from "@formicary/mapkit";
import type { GameMap } from "@formicary/protocol";
import { readInput } from "./read-input.ts";

/** This always runs built, from `dist/`. */
export const SHIPPED_MAPS = fileURLToPath(new URL("../maps", import.meta.url));

/** Reads what a MAP argument names: a file, or else a shipped map. With `game`, it must be of that game. */
export async function checkMapArgument(argument: string, game?: string): Promise<MapCheck<GameMap>> {
  const shipped = readdirSync(SHIPPED_MAPS)
    .filter((file) => !file.endsWith(".schema.json"))
    .map((file) => parse(file).name);
  const exists = existsSync(argument);
  const isShipped = shipped.includes(argument) && (!exists || statSync(argument).isDirectory());
  if (!exists && !isShipped) {
    const fix = didYouMean(argument, shipped) ?? "Check the path.";
    const message = `There is no such file or shipped map. ${fix} The shipped maps are ${shipped.join(", ")}.`;
    return { ok: false, errors: [{ path: "", line: 0, message }], warnings: [] };
  }
  const input = await readInput(isShipped ? join(SHIPPED_MAPS, `${argument}.json`) : argument);
  if (input instanceof Uint8Array) return readAnyMap(input, parse(argument).name, game);
  return { ok: false, errors: [input], warnings: [] };
}
