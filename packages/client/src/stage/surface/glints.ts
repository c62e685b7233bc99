import type { Grid } from "@formicary/protocol";
import { Ground } from "@formicary/protocol/colony";
import type { Shot } from "../layer.ts";
import { TURN } from "../paint/blend.ts";
import { chance } from "../paint/noise.ts";
import { cellAt } from "../paint/patch.ts";
import { fillOval } from "../paint/pen.ts";

/** At most one glint to a square of this many cells. */
const SPACING = 3;

/** Light on open water, swelling and fading. */
export function drawGlints({ pen, box, camera, idleSeconds }: Shot, ground: Grid, darkness: number): void {
  if (camera.scale < 5) return;
  const isWater = (x: number, y: number): boolean =>
    cellAt(ground, Math.floor(x), Math.floor(y)) === Ground.Water;
  const bottom = Math.min(box.bottom, ground.height) / SPACING;
  const right = Math.min(box.right, ground.width) / SPACING;
  for (let row = Math.max(0, Math.floor(box.top / SPACING)); row < bottom; row++) {
    for (let column = Math.max(0, Math.floor(box.left / SPACING) - 1); column < right; column++) {
      const x = (column + chance(column, row, 60)) * SPACING;
      const y = (row + chance(column, row, 61)) * SPACING;
      if (!isWater(x, y) || !isWater(x - 2, y) || !isWater(x + 2, y)) continue;
      const phase = idleSeconds * 0.9 + chance(column, row, 62) * TURN;
      const swell = Math.sin(phase);
      if (swell <= 0) continue;
      pen.globalAlpha = swell * (0.42 - darkness * 0.18);
      fillOval(pen, "#eaf6f0", x - Math.cos(phase) * 0.4, y, 0.35 + swell * 0.55, 0.075);
    }
  }
}
