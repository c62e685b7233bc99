import { MAP_VERSION } from "@formicary/protocol";
import type { Report } from "../report.ts";
import { fieldOf } from "../shape/fields.ts";
import { numberIn } from "../shape/leaf.ts";
import { containerOf } from "../text/container.ts";

/**
 * Whether the file is in a format that this reader does not know. That gets one error and no more, because
 * whatever else it seems to get wrong may be right in its own format.
 */
export function isForeign(value: unknown, report: Report): boolean {
  const file = containerOf(value);
  if (!file) return false;
  const has = (key: string): boolean => fieldOf(file, key) !== undefined;

  if (!has("colonies") && (has("tiledversion") || has("tilewidth"))) {
    const message = has("layers")
      ? 'This is a map from the Tiled editor. Convert it first, with "formicary map import FILE".'
      : 'This is a tileset from the Tiled editor. Give the map that uses it to "formicary map import".';
    report.error([], message);
    return true;
  }
  if (!has("colonies") && !has("game") && has("levels")) {
    report.error([], 'This looks like a raid, but does not say so. Add "game": "raid".');
    return true;
  }

  const stated = fieldOf(file, "version");
  const version = typeof stated === "string" ? numberIn(stated) : stated;
  if (!Number.isInteger(version) || Number(version) <= MAP_VERSION) return false;
  const cause = `This map is version ${version}, but this Formicary reads version ${MAP_VERSION}.`;
  report.error(["version"], `${cause} Update Formicary to play it.`);
  return true;
}
