import type { Report } from "../report.ts";
import type { Effort } from "./effort.ts";
import type { TiledDocument } from "./file/document.ts";
import type { Grid } from "./geometry/grid.ts";
import type { ObjectReader } from "./objects.ts";
import type { PropertyReader } from "./properties.ts";
import type { Sketch } from "./sketch.ts";
import type { Tilesets } from "./tilesets.ts";

/** All that drawing a layer takes, shared by the layers of one import. */
export interface Studio {
  document: TiledDocument;
  grid: Grid;
  sketch: Sketch;
  tilesets: Tilesets;
  objects: ObjectReader;
  properties: PropertyReader;
  effort: Effort;
  report: Report;
}
