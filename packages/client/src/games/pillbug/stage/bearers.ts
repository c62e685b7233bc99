import { SEGMENTS } from "@formicary/protocol/pillbug";
import { TURN } from "../../../stage/paint/blend.ts";
import { fall, fillOval, glow, type Pen } from "../../../stage/paint/pen.ts";

/** From the top of the leaf down to what the ants walk on. */
export const ROOT_DEPTH = 860;
const ANT_SPACING = 800;
const STRIDE = 900;
/** From the middle outwards, the leaf yellows as its throw widens. */
const GREENS = ["#4c9a34", "#6cb23a", "#9cc744", "#d8cf52"];

interface Bearing {
  x: number;
  y: number;
  width: number;
  isSegmented: boolean;
  /** 1 is to the right, and -1 to the left. */
  facing: number;
  /** How far the leaf is pressed down by a bounce. */
  dip: number;
}

export function drawBearers(pen: Pen, { x, y, width, isSegmented, facing, dip }: Bearing): void {
  const count = Math.max(2, Math.round(width / ANT_SPACING));
  for (let ant = 0; ant < count; ant++) {
    pen.save();
    pen.translate(x + ((ant + 0.5) / count - 0.5) * width * 0.92, y + ROOT_DEPTH);
    pen.scale(facing, 1 - dip / ROOT_DEPTH);
    drawAnt(pen, ((x * facing) / STRIDE + ant * 0.37) * TURN);
    pen.restore();
  }
  pen.save();
  pen.translate(x, y + dip);
  drawLeaf(pen, width / 2, isSegmented);
  pen.restore();
}

/** From the side, standing on the origin and reaching up with her jaws and forelegs. */
function drawAnt(pen: Pen, pace: number): void {
  pen.lineCap = "round";
  pen.lineJoin = "round";
  pen.lineWidth = 26;
  drawLegs(pen, pace + TURN / 2, "#7c3416");
  const parts = [
    [-215, -235, 165, 118, -0.35],
    [-50, -285, 48, 36, -0.3],
    [45, -335, 108, 62, -0.65],
    [165, -470, 100, 84, -0.9],
  ];
  for (const [x, y, long, wide, angle] of parts) {
    const shell = glow(pen, x - wide * 0.1, y - wide * 0.5, long * 1.5, [
      [0, "#ffab66"],
      [0.35, "#e2672a"],
      [1, "#7e2a10"],
    ]);
    fillOval(pen, shell, x, y, long, wide, angle);
  }
  fillOval(pen, "#1c0e08", 192, -478, 24, 28);
  drawLegs(pen, pace, "#d06a30");
  pen.lineWidth = 16;
  pen.beginPath();
  pen.moveTo(225, -520);
  pen.lineTo(315, -545);
  pen.lineTo(385, -455 + Math.sin(pace) * 20);
  pen.stroke();
}

function drawLegs(pen: Pen, pace: number, colour: string): void {
  pen.beginPath();
  for (const [hip, knee, foot, beat] of [
    [0, -110, -190, pace],
    [40, 140, 110, pace + TURN / 2],
  ]) {
    const [swing, lift] = [Math.cos(beat) * 85, Math.max(0, Math.sin(beat)) * 40];
    pen.moveTo(hip, -300);
    pen.lineTo(knee + swing * 0.5, -185 - lift);
    pen.lineTo(foot - swing, -lift);
  }
  pen.moveTo(60, -360);
  pen.lineTo(-35, -480);
  pen.lineTo(15, -690);
  pen.moveTo(195, -540);
  pen.lineTo(205, -690);
  pen.strokeStyle = colour;
  pen.stroke();
}

function drawLeaf(pen: Pen, half: number, isSegmented: boolean): void {
  const rib = 100;
  const blade = new Path2D();
  blade.moveTo(-half, rib);
  blade.bezierCurveTo(-half * 0.92, -75, half * 0.6, -45, half + 40, 40);
  blade.bezierCurveTo(half * 0.6, 330, -half * 0.9, 370, -half, rib);
  pen.lineCap = "round";
  pen.strokeStyle = "#24501c";
  pen.lineWidth = 36;
  pen.stroke(blade);

  pen.save();
  pen.clip(blade);
  const segment = half / SEGMENTS.length;
  for (let place = SEGMENTS.length - 1; place >= 0; place--) {
    const reach = segment * (place + 1) + (place === SEGMENTS.length - 1 ? 50 : 0);
    pen.fillStyle = GREENS[isSegmented ? place : 1];
    pen.fillRect(-reach, -100, 2 * reach, 500);
  }
  pen.fillStyle = fall(pen, -20, 290, [
    [0, "#ffffd050"],
    [0.38, "#ffffd000"],
    [0.42, "#12300c28"],
    [1, "#12300c70"],
  ]);
  pen.fillRect(-half, -100, 2 * half + 50, 500);
  pen.beginPath();
  for (let vein = -half + segment * 0.5; vein < half; vein += segment) {
    pen.moveTo(vein + 170, -30);
    pen.lineTo(vein, rib);
    pen.lineTo(vein + 170, 290);
  }
  pen.strokeStyle = "#e4f4b070";
  pen.lineWidth = 15;
  pen.stroke();
  pen.restore();

  pen.beginPath();
  pen.moveTo(-half - 130, rib + 70);
  pen.quadraticCurveTo(-half - 60, rib, -half, rib);
  pen.quadraticCurveTo(half * 0.4, rib + 25, half, 48);
  pen.strokeStyle = "#d2e89a";
  pen.lineWidth = 26;
  pen.stroke();
}
