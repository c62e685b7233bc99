import { fillDraft, readDraft, textOfFile } from "@formicary/mapkit";
import { importTiled } from "@formicary/mapkit/tiled";
import type { Problem } from "@formicary/protocol";
import type { ColonyMap } from "@formicary/protocol/colony";
import { mendDrawings } from "./mending.ts";

export interface NamedFile {
  name: string;
  bytes: Uint8Array;
}

export interface Reading {
  map?: ColonyMap;
  /** Without a map, why there is none. With one, how it differs from its file. */
  problems: Problem[];
}

/** Cells along the diagonal that are tried for a colony, in a Tiled map that has none. */
const SPARE_SITES = [8, 4, 16, 2, 32, 1, 0];

export const remark = (message: string): Problem => ({ path: "", line: 0, message });

/** One map file, or a Tiled map with the tilesets and templates that it refers to. */
export function readFiles(files: NamedFile[]): Reading {
  const tiled = files.filter(isTiledMap);
  if (tiled.length === 1) return readTiled(tiled[0], files);
  if (files.length === 1) return readOwn(files[0]);
  return { problems: [remark("Choose one map. Only a Tiled map may come with other files.")] };
}

const stemOf = ({ name }: NamedFile): string => name.replace(/\.\w+$/, "");

function isTiledMap({ bytes }: NamedFile): boolean {
  const { text } = textOfFile(bytes);
  return /"tilewidth"\s*:/.test(text) && /"layers"\s*:/.test(text);
}

/** A map with errors is still opened, as long as it has the shape of a map. */
function readOwn(file: NamedFile): Reading {
  const { draft, errors } = readDraft(file.bytes);
  const mended = draft && mendDrawings(draft);
  const map = mended && fillDraft(mended.file, stemOf(file));
  if (!map) return { problems: errors };
  const outsideStrings = textOfFile(file.bytes).text.replace(/"(?:[^"\\\n]|\\.)*"/g, "");
  const comments = remark("Its comments are not part of the map, so a download will not have them.");
  const changes = mended.changes.map((change) => ({ ...change, line: 0 }));
  return { map, problems: /\/[/*]/.test(outsideStrings) ? [...changes, comments] : changes };
}

function readTiled(file: NamedFile, beside: NamedFile[]): Reading {
  // A browser tells nothing of folders, so a linked file is known by its name alone.
  const readLinked = (path: string): Uint8Array | undefined =>
    beside.find(({ name }) => name === path.split(/[\\/]/).at(-1))?.bytes;
  const options = { name: stemOf(file), readLinked };
  const asItIs = importTiled(file.bytes, options);
  if (asItIs.ok) return { map: asItIs.map, problems: asItIs.warnings };
  for (const along of asItIs.errors.some(({ message }) => message.includes("no colony")) ? SPARE_SITES : []) {
    const { map, warnings } = importTiled(file.bytes, { ...options, colonies: [{ x: along, y: along }] });
    if (map)
      return {
        map,
        problems: [remark(`It has no colony, so one was placed at (${along}, ${along}).`), ...warnings],
      };
  }
  return { problems: asItIs.errors };
}
