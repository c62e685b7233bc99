import { Burden } from "@formicary/protocol/colony";
import { css, mix, rgb, TURN } from "../paint/blend.ts";
import { fillOval, type Pen } from "../paint/pen.ts";
import { playerBadge, playerStyle } from "../players.ts";
import type { Build } from "./anatomy.ts";

/** The colours of one player's ants. */
export interface Coat {
  player: number;
  inTheDark: boolean;
  edge: string;
  limb: string;
  shell: string;
  sheen: string;
  badge: string;
}

/** Ants are dark against the sunlit ground, and pale in tunnels and at night. */
export function coatOf(player: number, inTheDark: boolean): Coat {
  const colour = rgb(playerStyle(player).colour);
  const darker = (share: number): string => css(mix(colour, [24, 8, 6], share));
  const paler = (share: number, alpha: number): string => css(mix(colour, [255, 244, 220], share), alpha);
  const isPale = colour[0] + colour[1] * 2 > 560;
  return {
    player,
    inTheDark,
    edge: darker(inTheDark ? 0.8 : 0.78),
    limb: darker(inTheDark ? 0.3 : 0.74),
    shell: darker(inTheDark ? 0.03 : 0.22),
    sheen: paler(0.6, 0.55),
    badge: isPale ? darker(0.75) : paler(0.72, 0.92),
  };
}

/** Each part's place along the body, half length and half width: gaster, thorax, head. */
const PARTS = [
  [
    [-0.28, 0.21, 0.15],
    [0.06, 0.14, 0.078],
    [0.3, 0.115, 0.108],
  ],
  [
    [-0.3, 0.19, 0.135],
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
  const [gaster, thorax, head] = parts;
  drawLimbs(pen, coat, build, Math.sin(stride * TURN));

  pen.beginPath();
  for (const [x, long, wide] of parts) {
    pen.moveTo(x + long, 0);
    pen.ellipse(x, 0, long, wide, 0, 0, TURN);
  }
  pen.strokeStyle = coat.edge;
  pen.lineWidth = 0.06 - build * 0.015;
  pen.stroke();
  pen.fillStyle = coat.shell;
  pen.fill();
  for (const [x, long, wide] of [gaster, thorax, head]) {
    fillOval(pen, coat.sheen, x + long * 0.1, -wide * 0.45, long * 0.55, wide * 0.26);
  }
  for (const side of [-1, 1]) {
    fillOval(pen, "#1c0e08", head[0] + head[1] * 0.4, side * head[2] * 0.68, 0.028, 0.02);
  }
  drawBadge(pen, coat, gaster[0] - 0.02, gaster[2] * 0.52);

  const load = LOADS[burden];
  if (!load) return;
  fillOval(pen, load.edge, 0.55, 0, load.long + 0.02, load.wide + 0.02, 1.1);
  fillOval(pen, load.fill, 0.55, 0, load.long, load.wide, 1.1);
  fillOval(pen, "#ffffff66", 0.54, -0.04, load.long * 0.45, load.wide * 0.35, 1.1);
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
  pen.lineWidth = 0.038 - build * 0.007;
  pen.strokeStyle = coat.limb;
  pen.stroke();
}

function drawBadge(pen: Pen, coat: Coat, x: number, radius: number): void {
  const { corners, hollow } = playerBadge(coat.player);
  pen.beginPath();
  for (const [along, across] of corners) pen.lineTo(x + along * radius, across * radius);
  pen.closePath();
  pen.fillStyle = pen.strokeStyle = coat.badge;
  pen.lineWidth = 0.025;
  if (hollow) pen.stroke();
  else pen.fill();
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
