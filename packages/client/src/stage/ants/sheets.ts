import type { Burden } from "@formicary/protocol/colony";
import { TURN } from "../paint/blend.ts";
import { blankPen, fillOval } from "../paint/pen.ts";
import type { Build } from "./anatomy.ts";
import { BODY_REACH, type Coat, drawBody } from "./body.ts";

export const HEADINGS = 32;
export const STRIDES = 4;
export const SHADOW = "#1e0f0630";

/**
 * One kind of ant at every heading (across) and stride (down), in squares of `side` pixels. Without a
 * GPU, copying from this is several times quicker than turning a picture or filling paths for each ant.
 */
export function drawSheet(side: number, coat: Coat, build: Build, burden: Burden): HTMLCanvasElement {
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
