// The files that `reading.ts` measures.
import { LIMITS } from "@formicary/protocol";

export interface Excess {
  what: string;
  /** What the refusal must say. */
  names: string;
  text(): string | Uint8Array;
  piped?: boolean;
  /** What follows `map`, if not `check`. */
  command?: string;
}

const HOME = '"colonies":[{"x":0,"y":0}]';
const TOO_WIDE = '"surface":{"width":1025}';
const FULL = LIMITS.mapBytes - 8192;

const list = (length: number, item: (place: number) => unknown): unknown[] =>
  Array.from({ length }, (_, place) => item(place));
const json = JSON.stringify;
const rows = (width: number, height: number): unknown[] => list(height, () => ".".repeat(width));
const colonies = (count: number, fields: object = {}): unknown[] =>
  list(count, (x) => ({ x, y: 0, ...fields }));
const piles = (count: number, amount = 1): unknown[] =>
  list(count, (place) => ({ x: place % 1024, y: 1 + (place >> 10), amount }));
const field = (food: unknown[]): object => ({ width: 1024, height: 1024, food });

/** As many of `unit` as fit in a file, between `before` and `after`. */
export function filled(before: string, unit: string, after: string): () => string {
  return (): string => before + unit.repeat(Math.floor(FULL / Buffer.byteLength(unit))) + after;
}

/** Sound piles to nearly 16 MB, with the excess after them. */
function afterPiles(excess: unknown[]): () => string {
  return (): string => json({ surface: field(piles(570_000)), colonies: excess });
}

function excess(what: string, limit: number, text: Excess["text"]): Excess {
  return { what, names: `limit of ${limit}`, text };
}

const CLUTTERED = {
  ...Object.fromEntries(
    Array.from({ length: 250 }, (_, place) => [`Note ${place}`, [[[[0, 0, 0, 0, 0, 0]]]]]),
  ),
  kind: "spider",
  x: 1,
  y: 1,
};
const nested = (nest: object): string => json({ colonies: colonies(1, { nest }) });
const oversized = (): string => " ".repeat(4 * LIMITS.mapBytes);

// biome-ignore format: one case a line
export const EXCESSES: Excess[] = [
  excess("A file of 64 MB", 16, oversized),
  { ...excess("64 MB through a pipe", 16, oversized), piped: true },
  excess("16 million opening brackets", 32, filled("", "[", "")),
  excess("Tiny lists, then 33 brackets", 32, filled("[", "[],", "[".repeat(33))),
  excess("A surface 1,025 wide", 1024, () => `{${TOO_WIDE},${HOME}}`),
  excess("A surface a billion each way", 1024, () => `{"surface":{"width":1e9,"height":1e9},${HOME}}`),
  excess("A surface of 4,000 by 4,000 in rows", 1024, () => json({ surface: { rows: rows(4000, 4000) } })),
  excess("1,024 rows of 16,000", 1024, () => json({ surface: { rows: rows(16_000, 1024) } })),
  excess("4 million rows", 1024, filled(`{${HOME},"surface":{"rows":[`, '".",', "]}}")),
  excess("One row of 16 million", 1024, filled(`{${HOME},"surface":{"rows":["`, ".", '"]}}')),
  excess("One row of 8 million escapes", 1024, filled(`{${HOME},"surface":{"rows":["`, "\\n", '"]}}')),
  excess("One row of 8 million accents", 1024, filled(`{${HOME},"surface":{"rows":["`, "\u0301\u0323", '"]}}')),
  excess("A nest 257 high", 256, () => nested({ height: 257 })),
  excess("A nest of 257 by 256 in rows", 256, () => nested({ rows: rows(257, 256) })),
  excess("A nest of 4 million rows", 256, filled('{"colonies":[{"x":0,"y":0,"nest":{"rows":[', '"%",', "]}}]}")),
  excess("17 players", 16, () => json({ colonies: colonies(17) })),
  excess("570,000 piles, then 17 players", 16, afterPiles(colonies(17))),
  excess("65 colonies", 64, () => json({ colonies: colonies(65, { player: "red" }) })),
  excess("1.2 million colonies", 64, filled('{"colonies":[', '{"x":1,"y":1},', "]}")),
  excess("5.6 million empty colonies", 64, filled('{"colonies":[', "{},", "]}")),
  excess("8 million numbers as colonies", 64, filled('{"colonies":[', "0,", "]}")),
  excess("8 million brackets, 30 deep", 64, filled('{"colonies":[', `${"[".repeat(30)}${"]".repeat(30)},`, "]}")),
  excess("250,001 ants", 250_000, () => json({ colonies: colonies(1, { ants: { miner: 250_001 } }) })),
  excess("570,000 piles, then 250,002 ants", 250_000, afterPiles(colonies(2, { ants: { miner: 125_001 } }))),
  excess("3 million keys", 256, filled("{", '"":0,', `${TOO_WIDE}}`)),
  excess("5.6 million empty piles, then too wide", 1024, filled(`{${HOME},"surface":{"food":[`, "{},", '],"width":1025}}')),
  excess("4 million fractions, then too wide", 1024, filled(`{${HOME},"notes":[`, "0.5,", `],${TOO_WIDE}}`)),
  excess("3 million nulls, then too wide", 1024, filled(`{${HOME},"notes":[`, "null,", `],${TOO_WIDE}}`)),
  excess("Half a million stray keys, then too wide", 1024, () => json({ creatures: list(2000, () => CLUTTERED), surface: { width: 1025 } })),
  excess("Nested lists of 512 bytes, then too wide", 1024, filled(`{${HOME},"notes":[`, `[[[["🐜${"x".repeat(508)}"]]]],`, `],${TOO_WIDE}}`)),
  excess("16 million blank lines, then too wide", 1024, filled(`{${HOME},`, "\n", `${TOO_WIDE}}`)),
  excess("4 million comments, then too wide", 1024, filled(`{${HOME},`, "/**/", `${TOO_WIDE}}`)),
  excess("16 MB of Windows-1252, then too wide", 1024, () => Buffer.from(filled(`{${HOME},/*`, "x", `\x92*/${TOO_WIDE}}`)(), "latin1")),
];

const DRAWN_NEST = [`EQSN${".".repeat(252)}`, ...list(255, () => "%=".repeat(128))];
const MANY_DOORS = ["E.".repeat(128), `QSN${".".repeat(253)}`];
const finds = (count: number): unknown[] => list(count, (place) => ({ x: place % 256, y: 1 + (place >> 8) }));

/** Each way that a map can be big, at a scale of 1, 4 or 16. */
// biome-ignore format: one case a line
export const GROWTHS: Record<string, (scale: number) => string> = {
  "Cells, to 1,024 by 1,024": (scale) => json({ surface: { rows: list(64 * scale, () => `${".".repeat(1023)}#`) }, colonies: colonies(1) }),
  "Piles, to 560,000": (scale) => json({ surface: field(piles(35_000 * scale)), colonies: colonies(1) }),
  "Finds, to 880,000": (scale) => json({ colonies: colonies(scale, { nest: { width: 256, height: 256, buried: finds(55_000) } }) }),
  "Drawn nests of 256 by 256, to 64": (scale) => json({ colonies: colonies(4 * scale, { player: "red", nest: { rows: DRAWN_NEST } }) }),
  "Walled-in entrances, to 8,192": (scale) => json({
    surface: { rows: list(64 * scale, (y) => (y % 2 ? "##" : ".#").repeat(512)) },
    colonies: list(4 * scale, (id) => ({ x: 0, y: 2 * id, player: "red", nest: { rows: MANY_DOORS } })),
  }),
  "Comments, to 16 MB": (scale) => `{${"// a note\n".repeat(100_000 * scale)}${HOME}}`,
  "Errors, to 560,000": (scale) => json({ surface: field(piles(35_000 * scale, 0)), colonies: colonies(1) }),
  "100 errors after 560,000 piles": (scale) => json({ surface: field([...piles(35_000 * scale), ...piles(100)]), colonies: colonies(1) }),
};
