// What the threads of `MapChecker` do. It is always loaded built, as `dist/map-worker.js`.
import { type MapCheck, readMap } from "@formicary/mapkit";
import type { Limits } from "../door/limits.ts";
import type { Rejection } from "./order.ts";
import { readUpload, type Upload } from "./upload.ts";

export function file({ bytes, name }: { bytes: Uint8Array; name: string }): MapCheck {
  return readMap(bytes, name);
}

export function upload({ body, limits }: { body: Uint8Array; limits: Limits }): Upload | Rejection {
  return readUpload(body, limits);
}

export default upload;
