import { groundOfRows, SURFACE_SYMBOLS } from "@formicary/protocol/colony";
import {
  groundRows,
  type RaidMap,
  raidMapSchema,
  SPREADS,
  type StructureKind,
  TROOPS,
  wallsIn,
} from "@formicary/protocol/raid";
import type * as z from "zod";
import { checkLevel } from "../checks/raid-level.ts";
import { drawLand } from "../picture/draw-map.ts";
import type { Colour, Picture } from "../picture/picture.ts";
import { counted } from "../wording.ts";
import { type MapKind, nameOf, sum } from "./kind.ts";

const COLOURS: Record<StructureKind | "entry", Colour> = {
  wall: 0x8a4f2a,
  guard: 0xb5482a,
  glue: 0x4fa39a,
  garden: 0xefe6cf,
  royal: 0xf0b24b,
  entry: 0x2a1a0e,
};

export const raidMaps: MapKind<z.infer<typeof raidMapSchema>, RaidMap> = {
  schema: raidMapSchema,
  fill(file, defaultName, report): RaidMap {
    for (const [place, level] of file.levels.entries()) checkLevel(level, ["levels", place], report);
    return { ...file, name: nameOf(file, defaultName) };
  },
  goal: ({ levels }) => `Raze ${levels.length > 1 ? `${levels.length} fortresses` : "a fortress"}`,
  contents: ({ levels }) => [
    `a raid of ${counted(levels.length, "level")}`,
    counted(sum(levels.map(({ buildings }) => buildings.length)), "building"),
  ],
  measure: ({ levels, rules }) => ({
    players: 1,
    side: Math.max(...levels.flatMap(({ rows }) => [rows.length, rows[0].length])),
    cells: sum(levels.map(({ rows }) => rows.length * rows[0].length)),
    ants: 1 + sum(TROOPS.map((troop) => rules[troop].count)),
    colonies: 0,
    items: sum(levels.map(({ buildings }) => buildings.length)),
  }),
  draw: drawLastLevel,
};

function drawLastLevel({ levels }: RaidMap, side: number): Picture {
  const { rows, buildings, entries } = levels[levels.length - 1];
  const ground = groundOfRows(groundRows(rows), SURFACE_SYMBOLS);
  const spots = [
    ...[...wallsIn(rows), ...buildings].map(({ kind, x, y }) => {
      return { x, y, colour: COLOURS[kind], radius: SPREADS[kind] + 0.7, leastPixels: 1 };
    }),
    ...entries.map(({ x, y }) => ({ x, y, colour: COLOURS.entry, radius: 1, leastPixels: 2 })),
  ];
  return drawLand({ width: rows[0].length, height: rows.length, ground }, spots, side);
}
