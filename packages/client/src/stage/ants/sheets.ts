import type { Burden } from "@formicary/protocol/colony";
import { TURN } from "../paint/blend.ts";
import { blankPen, fillOval } from "../paint/pen.ts";
import { Build } from "./anatomy.ts";
import { BODY_REACH, type Coat, drawBody } from "./body.ts";

export const HEADINGS = 32;
export const STRIDES = 4;
export const SHADOW = "#1e0f0630";

/** Keeps the latest sheet of each kind of ant. A sheet is slow to draw, so a frame gets one new one at most. */
export class Sheets {
  private readonly kept = new Map<number, { sheet: HTMLCanvasElement; side: number; coat: Coat }>();
  private drawnAt = -1;

  /** Until its turn comes, a kind has its sheet of another size or light, or none. */
  sheetFor(
    side: number,
    coat: Coat,
    build: Build,
    burden: Burden,
    seconds: number,
  ): HTMLCanvasElement | undefined {
    const kind = (coat.player * 4 + build) * 8 + burden;
    const kept = this.kept.get(kind);
    if (seconds === this.drawnAt || (kept?.side === side && kept.coat === coat)) return kept?.sheet;
    this.drawnAt = seconds;
    const sheet = drawSheet(Math.round(side * (build === Build.Warrior ? 1.4 : 1)), coat, build, burden);
    this.kept.set(kind, { sheet, side, coat });
    return sheet;
  }
}

/**
 * One kind of ant at every heading (across) and stride (down), in squares of `side` pixels. Without a
 * GPU, copying from this is several times quicker than turning a picture or filling paths for each ant.
 */
function drawSheet(side: number, coat: Coat, build: Build, burden: Burden): HTMLCanvasElement {
  const sheet = blankPen(side * HEADINGS, side * STRIDES);
  const length = side / 2 / BODY_REACH;
  for (let stride = 0; stride < STRIDES; stride++) {
    // Twice the size, so that turning it does not blur it.
    const model = blankPen(side * 2, side * 2);
    model.setTransform(length * 2, 0, 0, length * 2, side, side);
    drawBody(model, coat, build, burden, stride / STRIDES);
    for (let heading = 0; heading < HEADINGS; heading++) {
      const angle = (heading / HEADINGS) * TURN;
      sheet.setTransform(length, 0, 0, length, (heading + 0.5) * side, (stride + 0.5) * side);
      fillOval(sheet, SHADOW, 0.05, 0.08, 0.48, 0.16, angle);
      sheet.rotate(angle);
      sheet.drawImage(model.canvas, -BODY_REACH, -BODY_REACH, BODY_REACH * 2, BODY_REACH * 2);
    }
  }
  return sheet.canvas;
}
