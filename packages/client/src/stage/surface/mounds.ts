import type { ColonyFacts } from "@formicary/protocol/colony";
import { drawBadge, playerBadge } from "../badges.ts";
import { isWithin } from "../camera.ts";
import type { Shot } from "../layer.ts";
import { moundGrowth } from "../mound.ts";
import { css, mix, rgb, TURN } from "../paint/blend.ts";
import { fillOval, glow, type Pen } from "../paint/pen.ts";
import { playerStyle } from "../players.ts";
import type { Spot } from "../stage.ts";

export interface Mound extends Spot {
  radius: number;
  player: number;
  lived: boolean;
}

export function moundsOf(colonies: ColonyFacts[]): Mound[] {
  return colonies.flatMap(({ entrances, mound, player, queenAlive }) =>
    entrances.map(({ x, y }) => ({
      x,
      y,
      radius: 3 + moundGrowth(mound / entrances.length) * 5.5,
      player,
      lived: queenAlive,
    })),
  );
}

/** At night a living nest glows from within, so that home is easy to find. */
export function drawHearths({ pen, box }: Shot, mounds: readonly Mound[], darkness: number): void {
  if (darkness === 0) return;
  pen.globalAlpha = darkness;
  for (const { x, y, radius, lived } of mounds) {
    const reach = radius * 1.7;
    if (!lived || !isWithin(box, x, y, reach)) continue;
    const warmth = glow(pen, x + 0.5, y + 0.5, reach, [
      [0, "#a0501490"],
      [0.35, "#6c3c0c88"],
      [1, "#6c3c0c00"],
    ]);
    fillOval(pen, warmth, x + 0.5, y + 0.5, reach, reach);
  }
}

/** A lone colony needs no telling apart, until it is too far off to find. */
export function drawPlaques({ pen, box, camera }: Shot, mounds: readonly Mound[]): void {
  if (camera.scale > 3 && mounds.every(({ player }) => player === mounds[0].player)) return;
  for (const mound of mounds) {
    if (!mound.lived || !isWithin(box, mound.x, mound.y, mound.radius * 1.5)) continue;
    pen.save();
    pen.translate(mound.x + 0.5, mound.y + 0.5);
    drawPlaque(pen, mound, camera.scale);
    pen.restore();
  }
}

/** A mound wears its player's marking: beside the hole, or over it when the whole mound is a few pixels. */
function drawPlaque(pen: Pen, { player, radius }: Mound, scale: number): void {
  const { colour } = playerStyle(player);
  const size = Math.max(0.75, 8.5 / scale);
  if (scale > 3) pen.translate(-radius * 0.62, -radius * 0.62);
  pen.rotate(-TURN / 4);
  fillOval(pen, colour, 0, 0, size * 1.14, size * 1.14);
  fillOval(pen, "#1a1008", 0, 0, size, size);
  drawBadge(pen, playerBadge(player), css(mix(rgb(colour), [255, 255, 255], 0.25)), 0, size * 0.66);
}
