import * as z from "zod";
import { type Path, quote } from "../../report.ts";
import { isObject } from "../../shape/read-shape.ts";
import { damage } from "../refusal.ts";

const FARTHEST = 2 ** 31;

const text = z.string().default("");
const measure = z.number().min(-FARTHEST).max(FARTHEST);
const whole = z.int().min(-FARTHEST).max(FARTHEST);
const tileId = z.int().min(0).max(0xffff_ffff);
/** Entries are read one at a time, so that a long list of bad ones costs no more than the first. */
const list = z.custom<unknown[]>(Array.isArray, "expected a list");
/** Before Tiled 1.2, tiles and properties were kept by key. */
const listOrKeyed = z.custom<object>((value) => Array.isArray(value) || isObject(value), "expected a list");

/** Tiled 1.9 writes `class` where other versions write `type`. */
const classed = { type: z.string().optional(), class: z.string().optional() };
const properties = listOrKeyed.optional();

export const mapShape = z.object({
  orientation: z.string().default("orthogonal"),
  infinite: z.boolean().default(false),
  width: whole.default(0),
  height: whole.default(0),
  tilewidth: measure.min(1),
  tileheight: measure.min(1),
  layers: list,
  tilesets: list.default([]),
  properties,
});

export const layerShape = z.object({
  type: z.string(),
  name: text,
  class: text,
  visible: z.boolean().default(true),
  x: whole.default(0),
  y: whole.default(0),
  offsetx: measure.default(0),
  offsety: measure.default(0),
  width: whole.min(0).optional(),
  height: whole.min(0).optional(),
  encoding: z.enum(["csv", "base64"]).optional(),
  compression: z.enum(["", "zlib", "gzip", "zstd"]).default(""),
  data: z.unknown().optional(),
  chunks: list.optional(),
  draworder: z.string().default("topdown"),
  objects: list.optional(),
  layers: list.optional(),
  properties,
});

export const chunkShape = z.object({
  x: whole,
  y: whole,
  width: whole.min(0),
  height: whole.min(0),
  data: z.unknown(),
});

/** There are no defaults here, because what an object leaves out may come from its template. */
const objectFields = {
  ...classed,
  id: whole.optional(),
  name: z.string().optional(),
  visible: z.boolean().optional(),
  width: measure.optional(),
  height: measure.optional(),
  rotation: measure.optional(),
  gid: tileId.optional(),
  point: z.boolean().optional(),
  ellipse: z.boolean().optional(),
  capsule: z.boolean().optional(),
  polygon: list.optional(),
  polyline: list.optional(),
  text: z.unknown().optional(),
  properties,
};

export const pointShape = z.object({ x: measure, y: measure });
export const objectShape = pointShape.extend({ ...objectFields, template: z.string().optional() });

export const tilesetLinkShape = z.object({ firstgid: tileId.min(1), source: z.string().optional() });

export const templateShape = z.object({
  object: z.object(objectFields),
  tileset: tilesetLinkShape.optional(),
});

const alignment = z.enum([
  "unspecified",
  "topleft",
  "top",
  "topright",
  "left",
  "center",
  "right",
  "bottomleft",
  "bottom",
  "bottomright",
]);

export const tilesetShape = z.object({
  tilewidth: measure.optional(),
  tileheight: measure.optional(),
  objectalignment: alignment.default("unspecified"),
  tiles: listOrKeyed.default([]),
  tileproperties: z.record(z.string(), listOrKeyed).default({}),
});

export const tileShape = z.object({ ...classed, id: tileId, image: text, properties });
export const propertyShape = z.object({ name: z.string(), value: z.unknown().optional() });

export type TiledMap = z.infer<typeof mapShape>;
export type TiledLayer = z.infer<typeof layerShape>;
export type TiledObject = z.infer<typeof objectShape>;

/** The fields that matter here. Others are passed over, since each version of Tiled adds some. */
export function fieldsOf<Fields>(shape: z.ZodType<Fields>, value: unknown, path: Path): Fields {
  const read = shape.safeParse(value);
  if (read.success) return read.data;
  const [issue] = read.error.issues;
  const steps = issue.path.map(String);
  const found = steps.reduce((owner, step) => (isObject(owner) ? owner[step] : undefined), value);
  const detail = issue.message.replace(/^[^:]*: |, received .*/g, "");
  const cause =
    found === undefined ? "This is missing." : `Tiled does not write ${quote(found)} here: ${detail}.`;
  throw damage([...path, ...steps], cause);
}
