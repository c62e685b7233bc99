import { createHash } from "node:crypto";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join, parse } from "node:path";
import { fileURLToPath } from "node:url";
import { didYouMean, type MapCheck, readAnyMap } from "@formicary/mapkit";
import type { GameMap } from "@formicary/protocol";
import { BadInput, problemLines } from "./bad-input.ts";
import { readInput } from "./read-file.ts";
import { printNote } from "./terminal.ts";

/** The command always runs built, from `dist/`. */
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

/** The map that a MAP argument names. Prints its warnings, and throws `BadInput` for its errors. */
export async function openMap(argument: string, game?: string): Promise<GameMap> {
  return acceptMap(argument, await checkMapArgument(argument, game));
}

/** The second half of `openMap`, for a command that has more to read before it says anything. */
export function acceptMap<Map extends GameMap>(
  argument: string,
  { ok, errors, warnings, map }: MapCheck<Map>,
): Map {
  printNote(...problemLines(argument, "warning", warnings));
  if (!ok) throw new BadInput(...problemLines(argument, "error", errors));
  return map;
}

/** Differs only when the person has chosen another map, or changed their file: never because of an upgrade. */
export async function sourceOf(argument: string): Promise<string> {
  const isFile = existsSync(argument) && !statSync(argument).isDirectory();
  const input = isFile ? await readInput(argument) : undefined;
  return input instanceof Uint8Array ? createHash("sha256").update(input).digest("hex") : argument;
}
