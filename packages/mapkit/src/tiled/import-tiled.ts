import type { Point } from "@formicary/engine";
import type { Problem } from "@formicary/protocol";
import type { ColonyMap } from "@formicary/protocol/colony";
import { checkMap, type MapCheck } from "../read-map.ts";
import { type Finding, MOST_PROBLEMS, problemOf, Report } from "../report.ts";
import { decode } from "../text/decode.ts";
import { locate } from "../text/locate.ts";
import { drawObjects } from "./draw-objects.ts";
import { drawTiles } from "./draw-tiles.ts";
import { Effort } from "./effort.ts";
import { type Chunk, chunksOf } from "./file/chunks.ts";
import { TiledDocument } from "./file/document.ts";
import { Links, type ReadLinked } from "./file/links.ts";
import type { TiledMap } from "./file/shapes.ts";
import { Grid } from "./geometry/grid.ts";
import { layersOf } from "./layers.ts";
import type { LayerChoice } from "./meaning.ts";
import { ObjectReader } from "./objects.ts";
import { PropertyReader, propertiesOf } from "./properties.ts";
import { Refusal } from "./refusal.ts";
import { type Settlement, settle } from "./settle.ts";
import { Sketch } from "./sketch.ts";
import type { Studio } from "./studio.ts";
import { Tilesets } from "./tilesets.ts";

export interface TiledOptions {
  /** What the map is called, unless it has a property `name`. */
  name?: string;
  layers?: readonly LayerChoice[];
  /** Colonies besides those in the file, in the cells of the resulting map. */
  colonies?: readonly Point[];
  /** Without it, every tileset and template in another file counts as missing. */
  readLinked?: ReadLinked;
}

/** As so many cells: starting to unpack a chunk, however small. */
const LEAST_CHUNK_COST = 256;

/** Makes a checked map of a JSON map from the Tiled editor. Problems point into the Tiled file. */
export function importTiled(source: string | Uint8Array, options: TiledOptions = {}): MapCheck {
  const report = new Report();
  const text = decode(source, report);
  const document = new TiledDocument(text ?? "");
  let map: ColonyMap | undefined;
  try {
    const tiled = text === undefined ? undefined : document.map(report);
    map = tiled && convert(tiled, document, options, report);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    report.error(error.path, error.message);
  }
  if (report.warnings.length >= MOST_PROBLEMS) {
    report.warnings.push({
      path: [],
      message: "There may be more warnings than these. Mend some to see the rest.",
    });
  }
  // What concerns the whole file, or a flag, has no line to look for.
  locate(
    document.text,
    [...report.errors, ...report.warnings].filter(({ path }) => path.length > 0),
  );
  const [errors, warnings] = [report.errors.map(problemOf), report.warnings.map(problemOf)];
  return map && errors.length === 0 ? { ok: true, errors, warnings, map } : { ok: false, errors, warnings };
}

function convert(
  tiled: TiledMap,
  document: TiledDocument,
  options: TiledOptions,
  report: Report,
): ColonyMap | undefined {
  const studio = studioFor(tiled, document, options.readLinked, report);
  if (studio.grid.isIsometric) {
    const effect = "Its cells are kept and laid out square, with its top corner at the top left.";
    report.warn(["orientation"], `The map is isometric. ${effect}`);
  }
  drawLayers(tiled, options.layers ?? [], studio);
  const heading = studio.properties.read("map", propertiesOf(tiled.properties, []));
  studio.properties.warnOfUnused();
  const { source, origins } = settle(studio.sketch, options.colonies ?? [], report);
  if (report.errors.length > 0) return undefined;

  const { errors, warnings, map } = checkMap({ ...heading, ...source }, options.name);
  report.errors.push(...errors.map((problem) => traced(problem, origins)));
  report.warnings.push(...warnings.map((problem) => traced(problem, origins)));
  return map;
}

function studioFor(
  tiled: TiledMap,
  document: TiledDocument,
  readLinked: ReadLinked | undefined,
  report: Report,
): Studio {
  const [grid, sketch, effort, links] = [
    new Grid(tiled),
    new Sketch(tiled),
    new Effort(),
    new Links(readLinked),
  ];
  const tilesets = new Tilesets(tiled.tilesets, links);
  const objects = new ObjectReader(tilesets, links, report);
  const properties = new PropertyReader(report, effort);
  return { document, grid, sketch, tilesets, objects, properties, effort, report };
}

function drawLayers(tiled: TiledMap, choices: readonly LayerChoice[], studio: Studio): void {
  const layers = layersOf(tiled.layers, choices, studio.report);
  // Too many tiles are refused before any is unpacked.
  const chunks = layers.map(({ fields, path }): Chunk[] | undefined => {
    if (fields.type !== "tilelayer") return undefined;
    const blocks = chunksOf(fields, tiled, path);
    for (const { width, height } of blocks) studio.effort.spend(Math.max(LEAST_CHUNK_COST, width * height));
    return blocks;
  });
  layers.forEach((layer, place) => {
    const blocks = chunks[place];
    if (blocks) drawTiles(layer, blocks, studio);
    else drawObjects(layer, studio);
  });
}

/** A problem of the resulting map, led back to what was drawn in Tiled. */
function traced({ path, message, cell }: Problem, origins: Settlement["origins"]): Finding {
  const [, list, place] = /(colonies|food)\[(\d+)\]/.exec(path) ?? [];
  const origin = list === "colonies" || list === "food" ? origins[list][Number(place)] : undefined;
  return { path: origin ?? [], message, cell };
}
