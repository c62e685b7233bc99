import { Pose } from "@formicary/protocol/colony";
import { TURN } from "../paint/blend.ts";
import { fillOval, glow, type Pen } from "../paint/pen.ts";

/** From the front: the angles from straight ahead to the knee and to the foot, and the leg's length. */
const LEGS = [
  [0.8, 0.38, 0.66],
  [1.3, 1.05, 0.57],
  [1.8, 2.02, 0.52],
  [2.25, 2.66, 0.68],
] as const;
const HIP = 0.08;

function legsOf(pose: Pose, stride: number): { thighs: Path2D; shins: Path2D; knees: Path2D } {
  const [thighs, shins, knees] = [new Path2D(), new Path2D(), new Path2D()];
  for (const side of [-1, 1]) {
    LEGS.forEach(([kneeAngle, footAngle, long], pair) => {
      const beat = Math.sin(stride * TURN);
      // She strikes with her front legs, and folds them round a meal.
      const strike = pose === Pose.Biting && pair < 2 ? beat * 0.3 : 0;
      const folded = pose === Pose.Feeding && pair < 2;
      const swing = pose === Pose.Walking ? beat * side * (pair % 2 === 0 ? 0.17 : -0.17) : strike;
      const [knee, foot] = [kneeAngle + swing * 0.7, folded ? 0.25 + pair * 0.2 : footAngle + swing];
      const [kneeX, kneeY] = [HIP + Math.cos(knee) * long * 0.5, side * Math.sin(knee) * long * 0.5];
      const reach = folded ? 0.34 : long;
      const ankle = knee * 0.2 + foot * 0.8;
      thighs.moveTo(HIP, 0);
      thighs.lineTo(kneeX, kneeY);
      shins.moveTo(kneeX, kneeY);
      shins.lineTo(HIP + Math.cos(ankle) * reach * 0.8, side * Math.sin(ankle) * reach * 0.8);
      shins.lineTo(HIP + Math.cos(foot) * reach, side * Math.sin(foot) * reach);
      knees.moveTo(kneeX + 0.019, kneeY);
      knees.arc(kneeX, kneeY, 0.019, 0, TURN);
    });
  }
  return { thighs, shins, knees };
}

/** One unit across, at the origin, facing right. In the dark she is grey, or she could not be seen at all. */
export function drawSpider(pen: Pen, pose: Pose, stride: number, inTheDark: boolean): void {
  const [hide, fur, stripe] = inTheDark
    ? ["#15121c", "#5e566c", "#c8c2d4"]
    : ["#1c120e", "#4c382c", "#dcc298"];
  if (pose === Pose.Feeding) drawMeal(pen);
  const { thighs, shins, knees } = legsOf(pose, stride);
  pen.lineCap = pen.lineJoin = "round";
  for (const [colour, thigh, shin] of [
    [hide, 0.052, 0.03],
    [inTheDark ? "#8c849c" : fur, 0.026, 0.012],
  ] as const) {
    pen.strokeStyle = colour;
    pen.lineWidth = thigh;
    pen.stroke(thighs);
    pen.lineWidth = shin;
    pen.stroke(shins);
  }
  pen.fillStyle = stripe;
  pen.fill(knees);

  const gape = pose === Pose.Walking ? 0 : 0.02 + Math.sin(stride * TURN) * 0.015;
  for (const side of [-1, 1])
    fillOval(pen, "#8e2416", 0.235, side * (0.03 + gape), 0.05, 0.022, side * gape * 9);
  for (const [x, long, wide] of [
    [0.1, 0.125, 0.1],
    [-0.18, 0.2, 0.155],
  ]) {
    const shading = glow(pen, x + long * 0.15, 0, long * 1.1, [
      [0.35, fur],
      [1, hide],
    ]);
    fillOval(pen, hide, x, 0, long + 0.012, wide + 0.012);
    fillOval(pen, shading, x, 0, long, wide);
  }
  drawChevrons(pen, stripe);
  drawEyes(pen, inTheDark);
}

function drawChevrons(pen: Pen, stripe: string): void {
  fillOval(pen, stripe, 0.075, 0, 0.07, 0.014);
  pen.beginPath();
  for (let chevron = 0; chevron < 4; chevron++) {
    const [x, wide] = [-0.05 - chevron * 0.072, 0.085 - chevron * 0.016];
    pen.moveTo(x - 0.055, -wide);
    pen.lineTo(x, 0);
    pen.lineTo(x - 0.055, wide);
  }
  pen.strokeStyle = stripe;
  pen.lineWidth = 0.02;
  pen.stroke();
}

function drawEyes(pen: Pen, glinting: boolean): void {
  if (glinting) {
    const shine = glow(pen, 0.19, 0, 0.2, [
      [0.1, "#b8ffb090"],
      [1, "#70ff9000"],
    ]);
    fillOval(pen, shine, 0.19, 0, 0.2, 0.2);
  }
  const colour = glinting ? "#f0ffd8" : "#e8a03c";
  for (const side of [-1, 1]) {
    fillOval(pen, colour, 0.192, side * 0.03, 0.021, 0.021);
    fillOval(pen, colour, 0.155, side * 0.064, 0.012, 0.012);
  }
}

/** An ant, wrapped in silk. */
function drawMeal(pen: Pen): void {
  fillOval(pen, "#8c8478", 0.35, 0, 0.085, 0.15, 0.3);
  fillOval(pen, "#f2eee4", 0.35, 0, 0.072, 0.137, 0.3);
  for (const y of [-0.06, 0, 0.06]) fillOval(pen, "#b4ac9c", 0.35 - y * 0.3, y, 0.062, 0.006, -0.2);
}
