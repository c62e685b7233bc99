import type { Crowd } from "@formicary/protocol";
import { amountOfPileLook, kindOfPileLook, type PileKind } from "@formicary/protocol/colony";
import { isWithin } from "./camera.ts";
import type { Shot } from "./layer.ts";
import { clamp, css, TURN } from "./paint/blend.ts";
import { chance } from "./paint/noise.ts";
import { blankPen, fillOval, glow, type Pen } from "./paint/pen.ts";
import { detailFor } from "./tiling.ts";

/** In cells: no pile is drawn further than this from its own. */
export const PILE_REACH = 6;
const SEED_COLOURS = ["#f4cf52", "#eab93a", "#f9e084", "#e2ab34"];
/** The turn between neighbours that packs a disc evenly, as in a sunflower. */
const GOLDEN_ANGLE = 2.39996;
const MOST_PIECES = 110;
const DUSK_STEPS = 3;
const VARIETIES = 3;
const MOST_LARGE_PICTURES = 200;

/** `variety` runs from 0 up to 1. */
export function drawSeed(pen: Pen, x: number, y: number, long: number, angle: number, variety: number): void {
  fillOval(pen, "#8a5c14b0", x + long * 0.08, y + long * 0.13, long * 1.06, long * 0.58, angle);
  fillOval(pen, SEED_COLOURS[Math.floor(variety * SEED_COLOURS.length)], x, y, long, long * 0.5, angle);
  fillOval(pen, "#fff6c870", x - long * 0.1, y - long * 0.14, long * 0.55, long * 0.15, angle);
}

export function drawDrupelet(pen: Pen, x: number, y: number, radius: number): void {
  fillOval(pen, "#7e122c", x + radius * 0.08, y + radius * 0.12, radius * 1.08, radius * 1.08);
  fillOval(pen, "#d42c50", x, y, radius, radius);
  fillOval(pen, "#ee5572", x - radius * 0.16, y - radius * 0.2, radius * 0.62, radius * 0.62);
  fillOval(pen, "#ffd6dccc", x - radius * 0.32, y - radius * 0.38, radius * 0.22, radius * 0.18);
}

/** A curl of segments, fattest in the middle. */
export function drawGrub(pen: Pen, x: number, y: number, long: number, angle: number, skin: string): void {
  for (let segment = 0; segment <= 5; segment++) {
    const bend = angle + (segment - 2.5) * 0.46;
    const left = x + (Math.cos(bend) - Math.cos(angle) * 0.7) * long * 0.8;
    const top = y + (Math.sin(bend) - Math.sin(angle) * 0.7) * long * 0.8;
    const radius = long * (0.44 - Math.abs(segment - 2.2) * 0.06);
    fillOval(pen, "#9a7c56", left, top + long * 0.04, radius * 1.1, radius * 1.1);
    fillOval(pen, segment === 5 ? "#c98d4a" : skin, left, top, radius, radius);
  }
}

function drawAphid(pen: Pen, x: number, y: number, angle: number): void {
  fillOval(pen, "#3f6420", x, y + 0.03, 0.34, 0.25, angle);
  fillOval(pen, "#a6d465", x, y, 0.3, 0.21, angle);
  fillOval(pen, "#6f9e3a", x + Math.cos(angle) * 0.3, y + Math.sin(angle) * 0.3, 0.11, 0.11);
  fillOval(pen, "#f2ffd0aa", x - 0.06, y - 0.08, 0.12, 0.06, angle);
}

/** A morsel of flesh, on some of which a scrap of shell is left. */
function drawMorsel(pen: Pen, x: number, y: number, angle: number, variety: number): void {
  const long = 0.4 + variety * 0.16;
  fillOval(pen, "#5c2018", x + 0.04, y + 0.06, long + 0.05, 0.39, angle);
  fillOval(pen, variety < 0.5 ? "#c8705c" : "#dc9078", x, y, long, 0.34, angle);
  fillOval(pen, "#fbdcc4b0", x - 0.06, y - 0.08, long * 0.6, 0.07, angle);
  if (variety > 0.72) fillOval(pen, "#34282c", x + 0.1, y + 0.1, long * 0.85, 0.2, angle);
}

function drawAphidRoot(pen: Pen, radius: number): void {
  pen.beginPath();
  pen.moveTo(0.2, -radius);
  pen.bezierCurveTo(-0.6, -radius * 0.3, 0.6, radius * 0.2, -0.2, radius);
  pen.lineCap = "round";
  for (const [colour, width] of [
    ["#7c5c34", 0.62],
    ["#e2c898", 0.46],
  ] as const) {
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.stroke();
  }
}

const radiusOf = (pieces: number): number => 0.31 * Math.sqrt(pieces);

/** From the rim inwards, so that the middle lies on top and eating takes from the edge. */
function drawHeap(pen: Pen, kind: PileKind, pieces: number, variety: number): void {
  const shade = radiusOf(pieces) + 0.75;
  const shadow = glow(pen, 0.25, 0.35, shade, [
    [0.6, "#24120660"],
    [1, "#24120600"],
  ]);
  fillOval(pen, shadow, 0.25, 0.35, shade, shade);
  if (kind === "aphids") drawAphidRoot(pen, radiusOf(pieces) + 0.9);
  for (let piece = pieces - 1; piece >= 0; piece--) {
    // Creatures are bigger than seeds, so only every other place has one.
    const alive = kind === "grubs" || kind === "aphids";
    if (alive && piece % 2 === 1) continue;
    const around = (alive ? piece / 2 : piece) * GOLDEN_ANGLE;
    const out = radiusOf(piece) * (kind === "fruit" ? 1 : 0.85 + chance(piece, variety, 1) * 0.36);
    const x = Math.cos(around) * out;
    const y = Math.sin(around) * out;
    const angle = chance(piece, variety, 2) * TURN;
    if (kind === "fruit") drawDrupelet(pen, x * 0.94, y * 1.04, 0.42);
    else if (kind === "seeds") drawSeed(pen, x, y, 0.48, angle, chance(piece, variety, 3));
    else if (kind === "meat") drawMorsel(pen, x, y, angle, chance(piece, variety, 3));
    else if (kind === "grubs") drawGrub(pen, x, y, 0.55, angle, "#f4e0bc");
    else drawAphid(pen, x * 0.6, y * 1.2, angle);
  }
}

/** Piles of food, which shrink as they are eaten. Each size of each kind is painted once. */
export class Piles {
  private readonly pictures = new Map<string, HTMLCanvasElement>();
  private detail = 0;
  private dusk = 0;

  /** @param size 1 in the open; less where piles must fit a tunnel. */
  constructor(private readonly size: number) {}

  draw({ pen, box, density, camera }: Shot, { count, x, y, look }: Crowd, darkness = 0): void {
    const dusk = Math.round(darkness * DUSK_STEPS) / DUSK_STEPS;
    const detail = clamp(detailFor(density), 3, 48);
    // Near pictures are large and few are in view; far ones are many and small.
    if (
      detail !== this.detail ||
      dusk !== this.dusk ||
      (detail > 12 && this.pictures.size > MOST_LARGE_PICTURES)
    )
      this.pictures.clear();
    this.detail = detail;
    this.dusk = dusk;
    for (let place = 0; place < count; place++) {
      if (!isWithin(box, x[place], y[place], PILE_REACH)) continue;
      const kind = kindOfPileLook(look[place]);
      const pieces = Math.min(MOST_PIECES, Math.ceil(amountOfPileLook(look[place]) ** 0.68));
      const reach = radiusOf(pieces) + 1.4;
      const shown = Math.max(reach * this.size, 3 / camera.scale);
      const picture = this.pictureOf(kind, pieces, (x[place] + y[place]) % VARIETIES, reach, detail);
      pen.drawImage(picture, x[place] + 0.5 - shown, y[place] + 0.5 - shown, shown * 2, shown * 2);
    }
  }

  private pictureOf(
    kind: PileKind,
    pieces: number,
    variety: number,
    reach: number,
    detail: number,
  ): HTMLCanvasElement {
    const name = `${kind} ${pieces} ${variety}`;
    const kept = this.pictures.get(name);
    if (kept) return kept;

    const side = Math.ceil(reach * 2 * detail);
    const pen = blankPen(side, side);
    pen.setTransform(detail, 0, 0, detail, side / 2, side / 2);
    drawHeap(pen, kind, pieces, variety);
    // Less than the ground, so that food can still be found by night.
    pen.globalCompositeOperation = "source-atop";
    fillOval(pen, css([24, 40, 104], this.dusk * 0.27), 0, 0, reach * 2, reach * 2);
    this.pictures.set(name, pen.canvas);
    return pen.canvas;
  }
}
