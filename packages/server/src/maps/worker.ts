// What the threads of `MapChecker` do. It is always loaded built, as `dist/map-worker.js`.
import { drawSurface, type MapCheck, readMap } from "@formicary/mapkit";
import { pngOf } from "@formicary/mapkit/png";
import type { ColonyMap } from "@formicary/protocol/colony";
import type { Limits } from "../door/limits.ts";
import type { Rejection } from "./order.ts";
import { readUpload, type Upload } from "./upload.ts";

const PREVIEW_PIXELS = 256;

export function file({ bytes, name }: { bytes: Uint8Array; name: string }): MapCheck {
  return readMap(bytes, name);
}

export function upload({ body, limits }: { body: Uint8Array; limits: Limits }): Upload | Rejection {
  return readUpload(body, limits);
}

export function preview(map: ColonyMap): Uint8Array {
  return pngOf(drawSurface(map, PREVIEW_PIXELS));
}

export default upload;
