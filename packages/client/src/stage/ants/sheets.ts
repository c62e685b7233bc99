import type { Shot } from "../layer.ts";
import { TURN } from "../paint/blend.ts";
import { blankPen, fillOval, type Pen } from "../paint/pen.ts";
import { BODY_REACH } from "./body.ts";
import type { Stance } from "./stance.ts";

const HEADINGS = 32;
const SHADOW = "#1e0f0630";
/** In device pixels to a worker's square. Small sheets hold every heading. */
const SMALL_SIDES = [16, 26, 40, 64];
/** That would take too much memory at these sizes, so their one heading is turned as it is drawn. */
const LARGE_SIDES = [104, 168, 320];
const MOST_TURNED = 300;

/** One kind of ant by heading (across) and stride (down), in squares. */
export interface Sheet {
  picture: HTMLCanvasElement;
  side: number;
  headings: number;
  strides: number;
}

/** Draws a body one unit long, at the origin, facing right. */
export type Model = (pen: Pen, stride: number) => void;

/** The size of sheet that suits so many ants at this zoom. */
export function sheetSideFor({ density }: Shot, count: number): number {
  const sides = count > MOST_TURNED ? SMALL_SIDES : [...SMALL_SIDES, ...LARGE_SIDES];
  return sides.find((side) => side >= density * 1.65 * BODY_REACH * 2) ?? Math.max(...sides);
}

/** Keeps the latest sheet of each kind of ant. A sheet is slow to draw, so a frame gets one new one at most. */
export class Sheets {
  private readonly kept = new Map<string, { sheet: Sheet; side: number; inTheDark: boolean }>();
  private drawnAt = -1;

  /**
   * Until its turn comes, a kind has its sheet of another size or light, or none.
   * @param bulk How many times longer than a worker this kind is.
   */
  sheetFor(
    { seconds }: Shot,
    kind: string,
    side: number,
    bulk: number,
    inTheDark: boolean,
    model: Model,
  ): Sheet | undefined {
    const kept = this.kept.get(kind);
    if (seconds === this.drawnAt || (kept?.side === side && kept.inTheDark === inTheDark)) return kept?.sheet;
    this.drawnAt = seconds;
    const sheet = (SMALL_SIDES.includes(side) ? drawSmallSheet : drawLargeSheet)(
      Math.round(side * bulk),
      model,
    );
    this.kept.set(kind, { sheet, side, inTheDark });
    return sheet;
  }
}

export function drawFromSheet(pen: Pen, { picture, side, headings, strides }: Sheet, stance: Stance): void {
  const { x, y, heading, stride, length } = stance;
  const top = (Math.floor(stride * strides) % strides) * side;
  const reach = length * BODY_REACH;
  if (headings > 1) {
    const left = (Math.round((heading / TURN) * headings) & (headings - 1)) * side;
    pen.drawImage(picture, left, top, side, side, x - reach, y - reach, reach * 2, reach * 2);
    return;
  }
  pen.save();
  pen.translate(x, y);
  pen.rotate(heading);
  // An ant is narrower than her square.
  pen.drawImage(picture, 0, top + side * 0.2, side, side * 0.6, -reach, -reach * 0.6, reach * 2, reach * 1.2);
  pen.restore();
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

function drawLargeSheet(side: number, model: Model): Sheet {
  const strides = 8;
  const pen = blankPen(side, side * strides);
  const length = side / 2 / BODY_REACH;
  for (let stride = 0; stride < strides; stride++) {
    pen.setTransform(length, 0, 0, length, side / 2, (stride + 0.5) * side);
    for (const spread of [0.17, 0.21, 0.25]) fillOval(pen, "#1e0f0610", -0.04, 0, 0.36 + spread, spread);
    model(pen, stride / strides);
  }
  return { picture: pen.canvas, side, headings: 1, strides };
}

/** Without a GPU, copying from this is several times quicker than turning a picture or filling paths. */
function drawSmallSheet(side: number, model: Model): Sheet {
  const strides = 4;
  const sheet = blankPen(side * HEADINGS, side * strides);
  const length = side / 2 / BODY_REACH;
  for (let stride = 0; stride < strides; stride++) {
    // Twice the size, so that turning it does not blur it.
    const large = blankPen(side * 2, side * 2);
    large.setTransform(length * 2, 0, 0, length * 2, side, side);
    model(large, stride / strides);
    for (let heading = 0; heading < HEADINGS; heading++) {
      const angle = (heading / HEADINGS) * TURN;
      sheet.setTransform(length, 0, 0, length, (heading + 0.5) * side, (stride + 0.5) * side);
      fillOval(sheet, SHADOW, 0.05, 0.08, 0.48, 0.16, angle);
      sheet.rotate(angle);
      sheet.drawImage(large.canvas, -BODY_REACH, -BODY_REACH, BODY_REACH * 2, BODY_REACH * 2);
    }
  }
  return { picture: sheet.canvas, side, headings: HEADINGS, strides };
}
