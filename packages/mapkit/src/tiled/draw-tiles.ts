import type { Ground } from "@formicary/protocol/colony";
import { quote } from "../report.ts";
import { counted, listed } from "../wording.ts";
import { type Chunk, tileIdsOf } from "./file/chunks.ts";
import type { Layer } from "./layers.ts";
import { MEANINGS_TEXT, meaningIn } from "./meaning.ts";
import { GROUNDS } from "./sketch.ts";
import type { Studio } from "./studio.ts";

/** What one tile does to each cell that holds it. */
type Stamp = (x: number, y: number) => void;

/** As so many cells: looking up a tile that the layer has not used before. */
const NEW_TILE_COST = 256;

export function drawTiles(layer: Layer, chunks: Chunk[], studio: Studio): void {
  const { sketch, grid, document, effort, report } = studio;
  const { fields, fullName, path } = layer;
  const offset = grid.cellsOf(layer.offset);
  const shift = { x: Math.round(offset.x) + fields.x, y: Math.round(offset.y) + fields.y };
  const tally = { all: 0, outside: 0, unknown: 0 };
  const skip: Stamp = () => tally.unknown++;
  const stamps = new Map<number, Stamp>();
  const stampFor = (id: number): Stamp => {
    const known = stamps.get(id);
    if (known) return known;
    effort.spend(NEW_TILE_COST);
    const stamp = stampOf(id, layer, studio) ?? skip;
    stamps.set(id, stamp);
    return stamp;
  };

  for (const chunk of chunks) {
    const ids = tileIdsOf(chunk, fields, document);
    let [lastId, stamp] = [0, skip];
    for (let at = 0; at < ids.length; at++) {
      if (ids[at] === 0) continue;
      if (ids[at] !== lastId) stamp = stampFor(ids[at]);
      lastId = ids[at];
      const x = chunk.x + shift.x + (at % chunk.width);
      const y = chunk.y + shift.y + Math.floor(at / chunk.width);
      tally.all++;
      if (sketch.claim(x, y, path)) stamp(x, y);
      else tally.outside++;
    }
  }

  const name = quote(fullName);
  const fix = `Name or class it ${MEANINGS_TEXT}, or use --layer.`;
  if (!layer.meaning && [...stamps.values()].every((stamp) => stamp === skip)) {
    report.warn(path, `Left out the layer ${name}, with ${counted(tally.all, "tile")}. ${fix}`);
    return;
  }
  if (tally.unknown > 0) {
    const ids = [...stamps].flatMap(([id, stamp]) => (stamp === skip ? [id] : []));
    const cause = `Left out ${counted(tally.unknown, "tile")} of the layer ${name}`;
    const which = listed(ids.sort((first, second) => first - second).map(String));
    report.warn(
      path,
      `${cause}, with the global ids ${which}. Class them as ${MEANINGS_TEXT}, or name the layer so.`,
    );
  }
  if (offset.x % 1 !== 0 || offset.y % 1 !== 0) {
    const cause = `The layer ${name} is offset by (${pixels(layer.offset.x)}, ${pixels(layer.offset.y)}) pixels.`;
    report.warn(
      path,
      `${cause} That was rounded to (${Math.round(offset.x)}, ${Math.round(offset.y)}) cells.`,
    );
  }
  if (tally.outside > 0) {
    const cause = `Left out ${counted(tally.outside, "tile")} of the layer ${name}, beyond the map's edge.`;
    report.warn(path, `${cause} Make the map larger, or take away the layer's offset.`);
  }
}

function stampOf(
  id: number,
  layer: Layer,
  { tilesets, sketch, properties, report }: Studio,
): Stamp | undefined {
  const tile = tilesets.tile(id);
  const meaning = meaningIn(layer, tile.meaning);
  if (meaning === undefined || meaning === "food" || meaning === "colony") tile.tileset?.need(report);
  if (meaning === undefined) return undefined;
  const all = layer.properties.flat().concat(tile.properties);
  const { path } = layer;
  if (meaning === "food") {
    const settings = properties.read("pile", all);
    return (x, y) => sketch.addPile({ x, y, settings, path });
  }
  if (meaning === "colony") {
    const settings = properties.read("colony", all);
    return (x, y) => sketch.addColony({ x, y, settings, path });
  }
  properties.pass(all);
  const ground: Ground = GROUNDS[meaning];
  return (x, y) => sketch.paint(x, y, ground);
}

function pixels(distance: number): number {
  return Math.round(distance * 100) / 100;
}
