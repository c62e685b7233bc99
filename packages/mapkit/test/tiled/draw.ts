import { expect } from "vitest";
import { importTiled, type TiledOptions } from "../../src/tiled/import-tiled.ts";

/** A map of 6 x 4 tiles of 10 pixels, unless `fields` says otherwise. */
export const tiled = (layers: object[], fields: object = {}) => ({
  type: "map",
  version: "1.10",
  width: 6,
  height: 4,
  tilewidth: 10,
  tileheight: 10,
  layers,
  ...fields,
});

/** Each digit is a tile id, and `|` ends a row. */
export function block(drawing: string) {
  const rows = drawing.split("|");
  return { width: rows[0].length, height: rows.length, data: [...rows.join("")].map(Number) };
}

export const tiles = (name: string, drawing: string, fields: object = {}) => ({
  type: "tilelayer",
  name,
  ...block(drawing),
  ...fields,
});
export const objects = (name: string, ...objects: object[]) => ({ type: "objectgroup", name, objects });
export const group = (name: string, layers: object[], fields = {}) => ({
  type: "group",
  name,
  layers,
  ...fields,
});
export const properties = (values: object) =>
  Object.entries(values).map(([name, value]) => ({ name, value }));
export const bytesOf = (ids: number[]) => Buffer.from(new Uint32Array(ids).buffer);
export const linked = (files: Record<string, string | object>): TiledOptions => ({
  readLinked: (path) => (typeof files[path] === "object" ? JSON.stringify(files[path]) : files[path]),
});

/** With a colony at (0, 0), unless `options` says otherwise. */
export function attempt(source: object | string, options: TiledOptions = {}) {
  const text = typeof source === "string" ? source : JSON.stringify(source, null, 1);
  return importTiled(text, { colonies: [{ x: 0, y: 0 }], ...options });
}

export function imported(source: object | string, options: TiledOptions = {}) {
  const { map, errors, warnings } = attempt(source, options);
  expect(errors).toEqual([]);
  if (!map) throw new Error("There is neither a map nor an error");
  return { map, cells: map.surface.rows?.join("|"), warnings: warnings.map(({ message }) => message) };
}
