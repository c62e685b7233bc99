import { createHash } from "node:crypto";
import { checkMapArgument, isFile, readInput } from "@formicary/lab";
import type { MapCheck } from "@formicary/mapkit";
import type { GameMap } from "@formicary/protocol";
import { BadInput, problemLines } from "./bad-input.ts";
import { printNote } from "./terminal.ts";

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
  const input = isFile(argument) ? await readInput(argument) : undefined;
  return input instanceof Uint8Array ? createHash("sha256").update(input).digest("hex") : argument;
}
