import { encode } from "fast-png";
import type { Picture } from "./picture.ts";

export function pngOf({ width, height, pixels }: Picture): Uint8Array {
  return encode({ width, height, data: pixels });
}
