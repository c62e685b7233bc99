import { readdirSync, readFileSync } from "node:fs";
import { readAnyMap } from "../src/index.ts";

const MAPS = new URL("../../../maps/", import.meta.url);

export const shippedText = (name: string) => readFileSync(new URL(`${name}.json`, MAPS), "utf8");
export const shippedMap = (name: string) => readAnyMap(shippedText(name), name).map;

/** Of one game's maps, or of all. */
export function shippedNames(game?: string) {
  return readdirSync(MAPS)
    .filter((file) => !file.endsWith(".schema.json"))
    .map((file) => file.replace(".json", ""))
    .filter((name) => game === undefined || (JSON.parse(shippedText(name)).game ?? "colony") === game);
}
