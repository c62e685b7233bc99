import type { Point, Size } from "@formicary/engine";
import { LIMITS } from "@formicary/protocol";
import { type Path, quote } from "../../report.ts";
import { damage, Refusal } from "../refusal.ts";
import type { TiledDocument } from "./document.ts";
import { chunkShape, fieldsOf, type TiledLayer, type TiledMap } from "./shapes.ts";
import { unpack } from "./unpack.ts";

/** The four bits above these flip and turn a tile, which changes nothing about what it is. */
export const ID_BITS = 0x0fff_ffff;

/** A block of a layer's tiles, not yet decoded. A layer of a finite map is one such block. */
export interface Chunk extends Point, Size {
  data?: unknown;
  path: Path;
}

export function chunksOf(layer: TiledLayer, map: TiledMap, path: Path): Chunk[] {
  if (layer.chunks) {
    if (layer.data !== undefined) throw damage(path, 'This layer has both "data" and "chunks".');
    return layer.chunks.map((chunk, place) => {
      const at = [...path, "chunks", place];
      return withinLimit({ ...fieldsOf(chunkShape, chunk, at), path: at });
    });
  }
  const { width = map.width, height = map.height, data } = layer;
  return [withinLimit({ x: 0, y: 0, width, height, data, path })];
}

function withinLimit(chunk: Chunk): Chunk {
  const { width, height, path } = chunk;
  const side = LIMITS.surfaceSide;
  if (width < 0 || height < 0) throw damage(path, "This layer has no size.");
  if (width * height <= side ** 2) return chunk;
  const cause = `This block of tiles is ${width} x ${height}, past the limit of ${side} x ${side}.`;
  throw new Refusal(path, `${cause} Make it smaller.`);
}

/** The chunk's tile ids in reading order, without their flips. 0 is no tile. */
export function tileIdsOf(chunk: Chunk, { compression }: TiledLayer, document: TiledDocument): Uint32Array {
  const path = [...chunk.path, "data"];
  const count = chunk.width * chunk.height;
  const data = document.dataOf(chunk.data, count, path);
  const wanted = `${chunk.width} x ${chunk.height} tiles`;

  if (typeof data === "string") {
    const bytes = unpack(data, compression, count * 4);
    const form = compression === "" ? "base64" : `base64 and ${compression}`;
    if (!bytes) throw damage(path, `This is not ${wanted} in ${form}: it is damaged, or of another size.`);
    const view = new DataView(bytes.buffer);
    const ids = new Uint32Array(bytes.buffer);
    for (let at = 0; at < count; at++) ids[at] = view.getUint32(at * 4, true) & ID_BITS;
    return ids;
  }
  if (!Array.isArray(data)) throw damage(path, "This should be a list of tile ids, or a text in base64.");
  if (data.length !== count) throw damage(path, `This list has ${data.length} ids for ${wanted}.`);
  const ids = new Uint32Array(count);
  for (let at = 0; at < count; at++) {
    const id = data[at];
    if (typeof id !== "number" || id >>> 0 !== id)
      throw damage([...path, at], `${quote(id)} is not a tile id.`);
    ids[at] = id & ID_BITS;
  }
  return ids;
}
