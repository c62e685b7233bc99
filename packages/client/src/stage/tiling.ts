// How the world is cut into square patches, at each level of detail.
import type { Box } from "./camera.ts";
import type { Shot } from "./layer.ts";
import { clamp } from "./paint/blend.ts";
import type { Patch } from "./paint/patch.ts";

export interface Painted {
  patch: Patch;
  picture?: HTMLCanvasElement;
}

export const PIXELS = 192;
/** A patch's side in cells is a power of two between these, which gives the levels of detail. */
const FINEST_SIDE = 2;
export const COARSEST_SIDE = 1024;

/** Pixels to a cell in the level of detail that suits a density. A little stretching does not show. */
export function detailFor(density: number): number {
  return PIXELS / clamp(2 ** Math.floor(Math.log2((PIXELS * 1.15) / density)), FINEST_SIDE, COARSEST_SIDE);
}

export const nameOf = ({ left, top, side }: Patch): string => `${side} ${left} ${top}`;

export function patchAt(x: number, y: number, side: number): Patch {
  return { left: Math.floor(x / side) * side, top: Math.floor(y / side) * side, side, pixels: PIXELS };
}

export function patchesOver({ left, top, right, bottom }: Box, side: number): Patch[] {
  const patches: Patch[] = [];
  for (let y = Math.floor(top / side) * side; y < bottom; y += side) {
    for (let x = Math.floor(left / side) * side; x < right; x += side) patches.push(patchAt(x, y, side));
  }
  return patches;
}

export function boxOf({ left, top, side }: Patch): Box {
  return { left, top, right: left + side, bottom: top + side };
}

/** Copies the part of a picture that `part` covers. Its edges land on whole pixels, or seams would show. */
export function copy({ pen, box, density }: Shot, { patch, picture }: Painted, part: Patch): void {
  if (!picture) return;
  const detail = picture.width / patch.side;
  const left = Math.round((part.left - box.left) * density);
  const top = Math.round((part.top - box.top) * density);
  pen.drawImage(
    picture,
    (part.left - patch.left) * detail,
    (part.top - patch.top) * detail,
    part.side * detail,
    part.side * detail,
    left,
    top,
    Math.round((part.left + part.side - box.left) * density) - left,
    Math.round((part.top + part.side - box.top) * density) - top,
  );
}
