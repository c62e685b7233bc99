import type { Shot } from "../layer.ts";
import { TURN } from "../paint/blend.ts";
import { blankPen, fillOval, type Pen } from "../paint/pen.ts";
import { BODY_REACH } from "./body.ts";
import type { Stance } from "./stance.ts";

const HEADINGS = 32;
const STRIDES = 4;
export const SHADOW = "#1e0f0630";
/** In device pixels. */
export const LARGEST_SHEET_SIDE = 64;
const SHEET_SIDES = [16, 26, 40, LARGEST_SHEET_SIDE];

/** Draws a body one unit long, at the origin, facing right. */
type Model = (pen: Pen, stride: number) => void;

/** The size of sheet that suits a worker at this zoom, if any is large enough. */
export function sheetSideFor({ density }: Shot): number | undefined {
  return SHEET_SIDES.find((side) => side >= density * 1.65 * BODY_REACH * 2);
}

/** Keeps the latest sheet of each kind of ant. A sheet is slow to draw, so a frame gets one new one at most. */
export class Sheets {
  private readonly kept = new Map<string, { sheet: HTMLCanvasElement; side: number; inTheDark: boolean }>();
  private drawnAt = -1;

  /** Until its turn comes, a kind has its sheet of another size or light, or none. */
  sheetFor(
    { seconds }: Shot,
    kind: string,
    side: number,
    inTheDark: boolean,
    model: Model,
  ): HTMLCanvasElement | undefined {
    const kept = this.kept.get(kind);
    if (seconds === this.drawnAt || (kept?.side === side && kept.inTheDark === inTheDark)) return kept?.sheet;
    this.drawnAt = seconds;
    const sheet = drawSheet(side, model);
    this.kept.set(kind, { sheet, side, inTheDark });
    return sheet;
  }
}

export function drawFromSheet(pen: Pen, sheet: HTMLCanvasElement, stance: Stance): void {
  const { x, y, heading, stride, length } = stance;
  const side = sheet.height / STRIDES;
  const column = Math.round((heading / TURN) * HEADINGS) & (HEADINGS - 1);
  const row = Math.floor(stride * STRIDES) % STRIDES;
  const reach = length * BODY_REACH;
  pen.drawImage(sheet, column * side, row * side, side, side, x - reach, y - reach, reach * 2, reach * 2);
}

/** The same picture without a sheet: sharp at any zoom, and slow. */
export function drawAsPaths(pen: Pen, model: Model, { x, y, heading, stride, length }: Stance): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(length, length);
  fillOval(pen, SHADOW, 0.05, 0.08, 0.48, 0.16, heading);
  pen.rotate(heading);
  model(pen, stride);
  pen.restore();
}

/**
 * One kind of ant at every heading (across) and stride (down), in squares of `side` pixels. Without a
 * GPU, copying from this is several times quicker than turning a picture or filling paths for each ant.
 */
function drawSheet(side: number, model: Model): HTMLCanvasElement {
  const sheet = blankPen(side * HEADINGS, side * STRIDES);
  const length = side / 2 / BODY_REACH;
  for (let stride = 0; stride < STRIDES; stride++) {
    // Twice the size, so that turning it does not blur it.
    const large = blankPen(side * 2, side * 2);
    large.setTransform(length * 2, 0, 0, length * 2, side, side);
    model(large, stride / STRIDES);
    for (let heading = 0; heading < HEADINGS; heading++) {
      const angle = (heading / HEADINGS) * TURN;
      sheet.setTransform(length, 0, 0, length, (heading + 0.5) * side, (stride + 0.5) * side);
      fillOval(sheet, SHADOW, 0.05, 0.08, 0.48, 0.16, angle);
      sheet.rotate(angle);
      sheet.drawImage(large.canvas, -BODY_REACH, -BODY_REACH, BODY_REACH * 2, BODY_REACH * 2);
    }
  }
  return sheet.canvas;
}
