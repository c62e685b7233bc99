import type { Grid } from "@formicary/protocol";
import { Ground } from "@formicary/protocol/colony";
import type { Shot } from "../layer.ts";
import { TURN } from "../paint/blend.ts";
import { chance, noise } from "../paint/noise.ts";
import { cellAt } from "../paint/patch.ts";
import { fillOval, glow } from "../paint/pen.ts";

/** At most one firefly to a square of this many cells. */
const SPACING = 13;

/** They drift over the grass at night. */
export function drawFireflies({ pen, box, camera, idleSeconds }: Shot, ground: Grid, darkness: number): void {
  if (darkness < 0.3 || camera.scale < 5) return;
  const bottom = Math.min(box.bottom + SPACING, ground.height - SPACING) / SPACING;
  const right = Math.min(box.right + SPACING, ground.width - SPACING) / SPACING;
  for (let row = Math.max(0, Math.floor(box.top / SPACING) - 1); row < bottom; row++) {
    for (let column = Math.max(0, Math.floor(box.left / SPACING) - 1); column < right; column++) {
      const homeX = (column + chance(column, row, 65)) * SPACING;
      const homeY = (row + chance(column, row, 66)) * SPACING;
      const shine = Math.sin(idleSeconds * 1.1 + chance(column, row, 67) * TURN);
      if (shine <= 0 || cellAt(ground, Math.floor(homeX), Math.floor(homeY)) !== Ground.Grass) continue;
      const x = homeX + noise(idleSeconds * 0.2, homeY) * 3;
      const y = homeY + noise(homeX, idleSeconds * 0.2) * 3;
      const light = glow(pen, x, y, 1.2, [
        [0.08, "#f8ffc8"],
        [0.22, "#d4f46a70"],
        [1, "#d4f46a00"],
      ]);
      pen.globalAlpha = shine * darkness;
      fillOval(pen, light, x, y, 1.2, 1.2);
    }
  }
}
