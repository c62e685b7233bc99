import type { Grid } from "@formicary/protocol";
import type { Shot } from "../layer.ts";
import type { Light } from "../light.ts";
import { css, type Rgb } from "../paint/blend.ts";

const NIGHT_HAZE: Rgb = [14, 52, 160];

/** The colour of the hour, over everything drawn so far. */
export function drawLight({ pen }: Shot, { tint, darkness }: Light): void {
  const { width, height } = pen.canvas;
  pen.resetTransform();
  if (tint.every((channel) => channel === 255)) return;
  pen.globalCompositeOperation = "multiply";
  pen.fillStyle = css(tint);
  pen.fillRect(0, 0, width, height);
  if (darkness === 0) return;
  // Earth has too little blue in it to turn blue by multiplying.
  pen.globalCompositeOperation = "source-over";
  pen.fillStyle = css(NIGHT_HAZE, darkness * 0.27);
  pen.fillRect(0, 0, width, height);
}

/** Covers what lies past the edge of a map that does not fill the canvas. */
export function drawBeyond({ pen, box }: Shot, { width, height }: Grid): void {
  pen.beginPath();
  pen.rect(box.left - 1, box.top - 1, box.right - box.left + 2, box.bottom - box.top + 2);
  pen.rect(0, 0, width, height);
  pen.fillStyle = "#1b150f";
  pen.fill("evenodd");
}
