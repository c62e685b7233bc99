import { isWithin } from "../camera.ts";
import type { Shot } from "../layer.ts";
import { addBlade } from "../paint/blade.ts";
import { clamp, TURN } from "../paint/blend.ts";
import { chance } from "../paint/noise.ts";
import { blankPen, fillOval, glow, type Pen } from "../paint/pen.ts";
import { detailFor } from "../tiling.ts";
import type { Mound } from "./mounds.ts";

const CRUMBS = ["#c88c50b0", "#e8bc80a0", "#a45c34b0"];

/** The mounds last seen, each kept as a picture: they are slow to paint, and a gliding camera wants them often. */
export class Heaps {
  /** The longest unseen comes first. */
  private readonly pictures = new Map<string, HTMLCanvasElement>();

  draw({ pen, box, density }: Shot, mounds: readonly Mound[]): void {
    const detail = clamp(detailFor(density), 3, 48);
    for (const name of [...this.pictures.keys()].slice(0, -mounds.length)) this.pictures.delete(name);
    for (const mound of mounds) {
      const reach = mound.radius * 1.25;
      if (!isWithin(box, mound.x, mound.y, reach + 1)) continue;
      const name = JSON.stringify([mound, detail]);
      const picture = this.pictures.get(name) ?? paintMound(mound, reach, detail);
      this.pictures.delete(name);
      this.pictures.set(name, picture);
      pen.drawImage(picture, mound.x + 0.5 - reach, mound.y + 0.5 - reach, reach * 2, reach * 2);
    }
  }
}

function paintMound(mound: Mound, reach: number, detail: number): HTMLCanvasElement {
  const side = Math.ceil(reach * 2 * detail);
  const pen = blankPen(side, side);
  pen.setTransform(detail, 0, 0, detail, side / 2, side / 2);
  drawSlopes(pen, mound);
  if (detail > 3) drawCrumbs(pen, mound);
  drawHole(pen, mound);
  if (!mound.lived) drawWeeds(pen, mound);
  return pen.canvas;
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
  for (let crumb = 0; crumb < radius * radius * 26; crumb++) {
    const angle = chance(crumb, x, y) * TURN;
    const out = 0.8 + Math.sqrt(crumb / 26) * chance(crumb, y, x + 1) ** 0.4;
    const size = 0.05 + chance(crumb, 0, 5) ** 2 * 0.1;
    const [left, top] = [Math.cos(angle) * out, Math.sin(angle) * out];
    fillOval(pen, "#48220c48", left + size * 0.4, top + size * 0.5, size, size * 0.75, crumb);
    fillOval(pen, CRUMBS[crumb % CRUMBS.length], left, top, size, size * 0.75, crumb);
  }
}

function drawHole(pen: Pen, { radius, lived }: Mound): void {
  const hole = lived ? 0.85 + radius * 0.07 : 0.7;
  const lip = glow(pen, 0.08, 0.1, hole * 1.6, [
    [0.65, "#eac48ad0"],
    [1, "#eac48a00"],
  ]);
  if (lived) fillOval(pen, lip, 0.08, 0.1, hole * 1.6, hole * 1.6);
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
