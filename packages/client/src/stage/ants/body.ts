import { Burden } from "@formicary/protocol/colony";
import { drawBadge } from "../badges.ts";
import { TURN } from "../paint/blend.ts";
import { fillOval, glow, type Pen } from "../paint/pen.ts";
import type { Build } from "./anatomy.ts";
import type { Coat } from "./coats.ts";

/** Each part's place along the body, half length and half width: gaster, thorax, head. */
const PARTS = [
  [
    [-0.28, 0.22, 0.165],
    [0.06, 0.14, 0.078],
    [0.3, 0.115, 0.108],
  ],
  [
    [-0.3, 0.19, 0.145],
    [0.02, 0.14, 0.085],
    [0.28, 0.15, 0.16],
  ],
  [
    [-0.23, 0.28, 0.16],
    [0.15, 0.135, 0.092],
    [0.355, 0.085, 0.088],
  ],
] as const;

/** From the hip: the knee, then the foot. */
const LEGS = [
  [0.11, 0.17, 0.26, 0.27],
  [0.01, 0.2, -0.04, 0.37],
  [-0.13, 0.19, -0.34, 0.33],
] as const;

const LOADS: Partial<Record<Burden, { fill: string; edge: string; long: number; wide: number }>> = {
  [Burden.Seeds]: { fill: "#f8d65a", edge: "#a87818", long: 0.19, wide: 0.115 },
  [Burden.Grubs]: { fill: "#f3dfc0", edge: "#a8825c", long: 0.21, wide: 0.1 },
  [Burden.Honeydew]: { fill: "#d9ec8a", edge: "#8aa63c", long: 0.125, wide: 0.125 },
  [Burden.Fruit]: { fill: "#ee4468", edge: "#8e1631", long: 0.15, wide: 0.14 },
  [Burden.Spoil]: { fill: "#96683c", edge: "#4c2f18", long: 0.15, wide: 0.13 },
  [Burden.Eggs]: { fill: "#fffdf4", edge: "#bdb49c", long: 0.16, wide: 0.095 },
};

/** How far anything of an ant reaches from her middle, in body lengths. */
export const BODY_REACH = 0.75;

/** Draws an ant one unit long, at the origin, facing right. `stride` goes from 0 to 1 in a pair of paces. */
export function drawBody(pen: Pen, coat: Coat, build: Build, burden: Burden, stride: number): void {
  const parts = PARTS[build];
  const [gaster, , head] = parts;
  drawLimbs(pen, coat, build, Math.sin(stride * TURN));

  pen.beginPath();
  for (const [x, long, wide] of parts) {
    pen.moveTo(x + long, 0);
    pen.ellipse(x, 0, long, wide, 0, 0, TURN);
  }
  pen.strokeStyle = coat.edge;
  pen.lineWidth = 0.046 - build * 0.011;
  pen.stroke();
  parts.forEach(([x, long, wide], part) => {
    fillOval(pen, coat.shell[part], x, 0, long, wide);
    pen.save();
    pen.translate(x, 0);
    pen.scale(long, wide);
    drawRounding(pen, coat, part === 0 && !coat.badge);
    pen.restore();
  });
  for (const side of [-1, 1]) {
    fillOval(pen, "#1c0e08", head[0] + head[1] * 0.4, side * head[2] * 0.68, 0.028, 0.02);
  }
  if (coat.badge) drawBadge(pen, coat.badge, coat.ink, gaster[0] - 0.01, gaster[2] * 0.74);

  const load = LOADS[burden];
  if (!load) return;
  fillOval(pen, load.edge, 0.55, 0, load.long + 0.02, load.wide + 0.02, 1.1);
  fillOval(pen, load.fill, 0.55, 0, load.long, load.wide, 1.1);
  fillOval(pen, "#ffffff66", 0.54, -0.04, load.long * 0.45, load.wide * 0.35, 1.1);
}

/** Light and shade on a part that fills the unit circle. An unmarked gaster shows its plates. */
function drawRounding(pen: Pen, coat: Coat, plated: boolean): void {
  const shading = glow(pen, 0.12, -0.2, 1.25, [
    [0, "#ffe0b030"],
    [0.45, "#80402000"],
    [1, coat.shade],
  ]);
  fillOval(pen, shading, 0, 0, 1, 1);
  if (plated) {
    pen.beginPath();
    for (const x of [0.25, -0.15, -0.52]) {
      const half = Math.sqrt(1 - x * x);
      pen.moveTo(x, -half);
      pen.quadraticCurveTo(x - half * 0.35, 0, x, half);
    }
    pen.strokeStyle = coat.shade;
    pen.lineWidth = 0.05;
    pen.stroke();
  }
  fillOval(pen, coat.sheen, 0.15, -0.48, 0.45, 0.17);
}

function drawLimbs(pen: Pen, coat: Coat, build: Build, swing: number): void {
  const [, [hip], [head, headLong, headWide]] = PARTS[build];
  const mouth = head + headLong;
  pen.beginPath();
  for (const side of [-1, 1]) {
    LEGS.forEach(([kneeX, kneeY, footX, footY], pair) => {
      // Insects walk on two tripods: the middle leg swings with the other side's front and back.
      const reach = swing * side * (pair === 1 ? -0.09 : 0.09);
      pen.moveTo(hip + kneeX * 0.4, 0);
      pen.lineTo(hip + kneeX + reach * 0.5, side * kneeY);
      pen.lineTo(hip + footX + reach, side * footY);
    });
    pen.moveTo(mouth - 0.05, side * 0.04);
    pen.lineTo(mouth + 0.03, side * (headWide + 0.05));
    pen.lineTo(mouth + 0.19, side * (headWide + 0.06) + swing * 0.03);
    pen.moveTo(mouth - 0.04, side * headWide * 0.6);
    pen.quadraticCurveTo(mouth + headWide * 0.6, side * headWide * 0.7, mouth + headWide * 0.7, side * 0.015);
  }
  pen.moveTo(-0.2, 0);
  pen.lineTo(head, 0);
  pen.lineCap = "round";
  pen.lineJoin = "round";
  pen.lineWidth = 0.033 - build * 0.006;
  pen.strokeStyle = coat.limb;
  pen.stroke();
}

/** Two pairs, over a body drawn by `drawBody`. `beat` runs from -1 to 1. */
export function drawWings(pen: Pen, fill: string, beat: number): void {
  for (const side of [-1, 1]) {
    for (const [sweep, long] of [
      [2.45, 0.26],
      [1.95, 0.38],
    ]) {
      const angle = side * (sweep + beat * 0.22);
      fillOval(pen, fill, 0.15 + Math.cos(angle) * long, Math.sin(angle) * long, long, long * 0.28, angle);
    }
  }
}
