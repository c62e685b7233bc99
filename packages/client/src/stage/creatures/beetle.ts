import { Pose } from "@formicary/protocol/colony";
import { TURN } from "../paint/blend.ts";
import { fillOval, glow, type Pen } from "../paint/pen.ts";

const BLACK = "#0c1214";
/** Wing cases, shield and head: each one's place along the body, half length and half width. */
const PARTS = [
  [-0.15, 0.33, 0.245],
  [0.19, 0.115, 0.185],
  [0.33, 0.08, 0.1],
] as const;
/** The hip's place along the body, the knee, and the foot. */
const LEGS = [
  [0.18, 0.27, 0.27, 0.41, 0.33],
  [0.02, 0.02, 0.34, -0.07, 0.45],
  [-0.12, -0.27, 0.33, -0.46, 0.39],
] as const;

/** One unit long, at the origin, facing right. `heading` keeps the gloss towards the sun as it turns. */
export function drawBeetle(pen: Pen, pose: Pose, stride: number, heading: number, inTheDark: boolean): void {
  const swing = Math.sin(stride * TURN);
  pen.lineCap = pen.lineJoin = "round";
  pen.strokeStyle = inTheDark ? "#5c7478" : BLACK;
  drawJaws(pen, pose === Pose.Biting || pose === Pose.Feeding ? swing * 0.045 : 0);
  if (pose === Pose.Dead) {
    drawUnderside(pen);
    return;
  }
  pen.beginPath();
  for (const side of [-1, 1]) {
    LEGS.forEach(([hip, kneeX, kneeY, footX, footY], pair) => {
      const reach = pose === Pose.Feeding ? 0 : swing * side * (pair === 1 ? -0.06 : 0.06);
      pen.moveTo(hip, side * 0.1);
      pen.lineTo(kneeX + reach * 0.6, side * kneeY);
      pen.lineTo(footX + reach, side * footY);
    });
  }
  pen.lineWidth = 0.034;
  pen.stroke();

  const sun = -TURN * 0.375 - heading;
  for (const [x, long, wide] of [PARTS[2], PARTS[0], PARTS[1]]) {
    const [left, top] = [x + Math.cos(sun) * long * 0.45, Math.sin(sun) * wide * 0.45];
    const lustre = glow(pen, left, top, Math.max(long, wide) * 1.35, [
      [0, "#6fe0b8"],
      [0.3, "#1e8c88"],
      [0.65, "#1c3a6c"],
      [1, "#1c1430"],
    ]);
    fillOval(pen, BLACK, x, 0, long + 0.016, wide + 0.016);
    fillOval(pen, lustre, x, 0, long, wide);
    if (long > wide) drawFurrows(pen);
    fillOval(pen, "#ffffffc0", left, top, long * 0.3, wide * 0.13, long > wide ? 0 : sun + TURN / 4);
  }
}

function drawJaws(pen: Pen, gape: number): void {
  for (const side of [-1, 1]) {
    pen.beginPath();
    pen.moveTo(0.37, side * 0.055);
    pen.quadraticCurveTo(0.48, side * (0.12 + gape), 0.53, side * (0.04 + gape));
    pen.lineWidth = 0.036;
    pen.stroke();
    pen.beginPath();
    pen.moveTo(0.35, side * 0.08);
    pen.quadraticCurveTo(0.42, side * 0.22, 0.57, side * 0.23);
    pen.lineWidth = 0.014;
    pen.stroke();
  }
}

function drawFurrows(pen: Pen): void {
  const [x, long] = PARTS[0];
  pen.beginPath();
  for (const wide of [0.085, 0.165]) pen.ellipse(x, 0, long, wide, 0, 0, TURN);
  pen.strokeStyle = `${BLACK}48`;
  pen.lineWidth = 0.01;
  pen.stroke();
  fillOval(pen, BLACK, x, 0, long, 0.01);
}

/** On its back, with its legs folded over its belly. */
function drawUnderside(pen: Pen): void {
  for (const [x, long, wide] of PARTS) {
    fillOval(pen, BLACK, x, 0, long + 0.016, wide + 0.016);
    fillOval(pen, "#226470", x, 0, long, wide);
    fillOval(pen, "#a8763e", x + 0.01, 0, long * 0.88, wide * 0.78);
  }
  for (let plate = 0; plate < 4; plate++) {
    fillOval(pen, "#5c3818", -0.14 - plate * 0.075, 0, 0.009, 0.19 - plate * plate * 0.008);
  }
  pen.beginPath();
  for (const side of [-1, 1]) {
    for (const [hip, kneeX, kneeY] of LEGS) {
      pen.moveTo(hip, side * 0.04);
      pen.lineTo(kneeX, side * kneeY * 0.95);
      pen.lineTo(kneeX + 0.09, side * kneeY * 0.55);
    }
  }
  pen.strokeStyle = "#24160c";
  pen.lineWidth = 0.032;
  pen.stroke();
}
