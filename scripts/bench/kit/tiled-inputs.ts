// The Tiled files that `reading.ts` measures.
import { deflateSync } from "node:zlib";
import { type Excess, filled } from "./reading-inputs.ts";

const SIDE = 1024;
const HEAD = '{"tilewidth":8,"tileheight":8,';

const map = (layers: object[], fields: object = {}): string =>
  JSON.stringify({ width: SIDE, height: SIDE, tilewidth: 8, tileheight: 8, layers, ...fields });
const grass = (fields: object): object => ({ type: "tilelayer", name: "Grass", ...fields });
const zlib = (bytes: Uint8Array): object => ({
  compression: "zlib",
  data: deflateSync(bytes).toString("base64"),
});
const ones = (cells: number): object => zlib(new Uint8Array(new Uint32Array(cells).fill(1).buffer));
const rocks = (count: number, fields: object): object[] => [
  { type: "objectgroup", name: "Rock", objects: Array(count).fill({ x: 8, y: 8, ...fields }) },
];
/** A window of 1 GB, and then a million runs of 128 KB. */
const zstdBomb = (): string =>
  Buffer.from(`28b52ffd00a0${"02001000".repeat(1e6)}03001000`, "hex").toString("base64");
const chunks = (count: number): object[] =>
  Array.from({ length: count }, (_, place) => ({
    x: 16 * (place % 64),
    y: 16 * (place >> 6),
    width: 16,
    height: 16,
    ...ones(256),
  }));

function excess(what: string, names: string, text: Excess["text"]): Excess {
  return { what, names, text, command: "import --colony 0,0" };
}

// biome-ignore format: one case a line
export const TILED_EXCESSES: Excess[] = [
  excess("2,800 by 2,800 ids in a list", "limit of 1024", () => map([grass({ data: Array(2800 ** 2).fill(1) })], { width: 2800, height: 2800 })),
  excess("8 million ids for a million tiles", "more than its", () => map([grass({ data: Array(8e6).fill(1) })])),
  excess("400 MB packed with zlib", "another size", () => map([grass(zlib(new Uint8Array(4e8)))])),
  excess("128 GB packed with zstd", "another size", () => map([grass({ compression: "zstd", data: zstdBomb() })])),
  excess("1,000 full layers", "32 layers", () => map(Array(1000).fill(grass(ones(SIDE ** 2))))),
  excess("4,160 chunks, 1,040 high", "limit of 1024", () => map([grass({ compression: "zlib", chunks: chunks(4160) })], { infinite: true })),
  excess("A million tiles of food", "limit of 65536", () => map([grass({ name: "Food", ...ones(SIDE ** 2) })])),
  excess("1,000 objects over the whole map", "32 layers", () => map(rocks(1000, { width: 8192, height: 8192 }))),
  excess("30,000 ellipses", "32 layers", () => map(rocks(30_000, { width: 80, height: 80, ellipse: true }))),
  excess("5 million empty layers", "limit of 400000", filled(`${HEAD}"layers":[`, "{},", "]}")),
  excess("1.4 million empty lists of ids", "limit of 400000", filled(`${HEAD}"layers":[`, '{"data":[]},', "]}")),
  excess("390,000 values, then too wide", "limit of 1024", () => map([], { notes: Array(195_000).fill({}), width: SIDE + 1 })),
];
