import type { Crowd } from "@formicary/protocol";
import { type Box, isWithin } from "./camera.ts";

/** A number that all but surely changes when a member within `margin` of a box comes, goes, moves or alters. */
export function digestOf({ count, x, y, look }: Crowd, box: Box, margin: number): number {
  let digest = 0;
  for (let place = 0; place < count; place++) {
    if (!isWithin(box, x[place], y[place], margin)) continue;
    digest =
      Math.imul(Math.imul(digest, 0x01000193) ^ (x[place] << 16) ^ y[place], 0x01000193) + look[place] + 1;
  }
  return digest;
}
