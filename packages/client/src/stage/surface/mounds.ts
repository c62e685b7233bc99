import type { ColonyFacts } from "@formicary/protocol/colony";
import { drawBadge, playerBadge } from "../badges.ts";
import { isWithin } from "../camera.ts";
import type { Shot } from "../layer.ts";
import { moundGrowth } from "../mound.ts";
import { addBlade } from "../paint/blade.ts";
import { css, mix, rgb, TURN } from "../paint/blend.ts";
import { chance } from "../paint/noise.ts";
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

export function drawMounds({ pen, box, camera }: Shot, mounds: readonly Mound[]): void {
  for (const mound of mounds) {
    if (!isWithin(box, mound.x, mound.y, mound.radius * 1.5)) continue;
    pen.save();
    pen.translate(mound.x + 0.5, mound.y + 0.5);
    drawSlopes(pen, mound);
    if (camera.scale > 3) drawCrumbs(pen, mound);
    drawHole(pen, mound);
    if (!mound.lived) drawWeeds(pen, mound);
    pen.restore();
  }
}

/** At night a living nest glows from within, so that home is easy to find. */
export function drawHearths({ pen, box }: Shot, mounds: readonly Mound[], darkness: number): void {
  if (darkness === 0) return;
  pen.globalAlpha = darkness;
  pen.globalCompositeOperation = "lighter";
  for (const { x, y, radius, lived } of mounds) {
    const reach = radius * 1.7;
    if (!lived || !isWithin(box, x, y, reach)) continue;
    const warmth = glow(pen, x + 0.5, y + 0.5, reach, [
      [0, "#8c4a10"],
      [0.35, "#60300490"],
      [1, "#60300400"],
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

function drawSlopes(pen: Pen, { radius, lived }: Mound): void {
  const spoil = lived ? "#b4733c" : "#a8966c";
  const dab = (colour: string, alpha: string, offset: number, reach: number, solid: number): void => {
    const fill = glow(pen, offset, offset, reach, [
      [solid, colour + alpha],
      [1, `${colour}00`],
    ]);
    fillOval(pen, fill, offset, offset, reach, reach);
  };
  dab("#3c1e08", lived ? "80" : "40", radius * 0.2, radius * 1.02, 0.55);
  dab(spoil, "ff", 0, radius * 1.02, 0.76);
  dab("#5a2c0e", lived ? "70" : "30", radius * 0.3, radius * 0.66, 0.2);
  dab("#f4c88a", lived ? "b0" : "40", -radius * 0.24, radius * 0.68, 0.1);
}

/** The spoil is grains that were carried out one by one, thinning away from the hole. */
function drawCrumbs(pen: Pen, { x, y, radius }: Mound): void {
  ["#6a3a1860", "#f0c68c80", "#9c502c90"].forEach((colour, kind) => {
    pen.beginPath();
    for (let crumb = kind; crumb < radius * radius * 16; crumb += 3) {
      const angle = chance(crumb, x, y) * TURN;
      const out = 1 + Math.sqrt(crumb / 16) * chance(crumb, y, x + 1) ** 0.4;
      const size = 0.04 + chance(crumb, 0, 5) * 0.08;
      pen.moveTo(Math.cos(angle) * out + size, Math.sin(angle) * out);
      pen.arc(Math.cos(angle) * out, Math.sin(angle) * out, size, 0, TURN);
    }
    pen.fillStyle = colour;
    pen.fill();
  });
}

function drawHole(pen: Pen, { radius, lived }: Mound): void {
  const hole = lived ? 0.85 + radius * 0.07 : 0.7;
  if (lived) fillOval(pen, "#eac48a99", 0.08, 0.1, hole * 1.32, hole * 1.26);
  const depths = glow(pen, -hole * 0.15, -hole * 0.18, hole * 1.15, [
    [0.45, lived ? "#160c06" : "#4a3e2c"],
    [1, "#70482a"],
  ]);
  fillOval(pen, depths, 0, 0, hole, hole * 0.95);
}

function drawWeeds(pen: Pen, { x, y, radius }: Mound): void {
  const weeds = new Path2D();
  for (let blade = 0; blade < 48; blade++) {
    const angle = chance(blade >> 2, x, y) * TURN;
    const out = chance(blade >> 2, y, x + 1) * radius * 0.85;
    addBlade(
      weeds,
      Math.cos(angle) * out,
      Math.sin(angle) * out,
      (blade % 4) * 0.5 - 0.75,
      0.7 + chance(blade, 0, 6) * 0.6,
      0.07,
    );
  }
  pen.fillStyle = "#6c8a38";
  pen.fill(weeds);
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
