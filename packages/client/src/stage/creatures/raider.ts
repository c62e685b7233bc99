import { Burden } from "@formicary/protocol/colony";
import { Build } from "../ants/anatomy.ts";
import { drawBody } from "../ants/body.ts";
import { RAIDER_COAT } from "../ants/coats.ts";
import { TURN } from "../paint/blend.ts";
import { fillOval, type Pen } from "../paint/pen.ts";

/** A bone-pale army ant, all head and sickle jaws, and blind. One unit long, at the origin, facing right. */
export function drawRaider(pen: Pen, stride: number): void {
  drawBody(pen, RAIDER_COAT, Build.Warrior, Burden.None, stride);
  const gape = 0.09 + Math.sin(stride * TURN) * 0.06;
  pen.beginPath();
  for (const side of [-1, 1]) {
    pen.moveTo(0.36, side * 0.07);
    pen.lineTo(0.34, side * 0.17);
    pen.quadraticCurveTo(0.64, side * (0.24 + gape), 0.73, side * gape * 0.7);
    pen.quadraticCurveTo(0.58, side * (0.12 + gape), 0.36, side * 0.07);
  }
  pen.fillStyle = "#8e2414";
  pen.fill();
  pen.strokeStyle = "#48100a";
  pen.lineWidth = 0.018;
  pen.stroke();
  fillOval(pen, RAIDER_COAT.edge, 0.27, 0, 0.18, 0.195);
  fillOval(pen, "#fdf0cc", 0.27, 0, 0.148, 0.163);
  fillOval(pen, "#c8a878", 0.2, 0, 0.09, 0.012);
  for (const x of [-0.23, -0.32, -0.4])
    fillOval(pen, "#9a6c3c", x, 0, 0.016, 0.135 - Math.abs(x + 0.28) * 0.25);
}
