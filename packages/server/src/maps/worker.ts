// What the threads of `MapChecker` do. It is always loaded built, as `dist/map-worker.js`.

import { drawMap, type MapCheck, readAnyMap } from "@formicary/mapkit";
import { pngOf } from "@formicary/mapkit/png";
import type { GameMap } from "@formicary/protocol";
import type { Limits } from "../door/limits.ts";
import type { Rejection } from "../http/errors.ts";
import { readUpload, type Upload } from "./upload.ts";

const PREVIEW_PIXELS = 256;

export function file({ bytes, name }: { bytes: Uint8Array; name: string }): MapCheck<GameMap> {
  return readAnyMap(bytes, name);
}

export function upload({ body, limits }: { body: Uint8Array; limits: Limits }): Upload | Rejection {
  return readUpload(body, limits);
}

export function preview(map: GameMap): Uint8Array {
  return pngOf(drawMap(map, PREVIEW_PIXELS));
}

export default upload;
