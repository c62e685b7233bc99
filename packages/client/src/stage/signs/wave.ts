import type { Overview } from "@formicary/protocol/colony";
import type { Shot } from "../layer.ts";
import { TURN } from "../paint/blend.ts";
import { fillOval, glow, type Pen } from "../paint/pen.ts";

const WARNING_SECONDS = 20;
/** How far towards the canvas's edge the pointer goes. Panels lie along the edges. */
const POINTER_REACH = 0.42;

/** Where the next wave will appear: a glow with arrows marching out of it, and from afar a pointer to it. */
export function drawComingWave({ pen, camera, idleSeconds }: Shot, { facts }: Overview): void {
  const { survival } = facts.goal;
  if (!survival || facts.outcome || survival.secondsToNext > WARNING_SECONDS) return;
  const { x, y } = survival.next;
  const { left, top } = camera.pixelOf({ x: x + 0.5, y: y + 0.5 });
  const [across, down] = [left - camera.width / 2, top - camera.height / 2];
  pen.translate(camera.x, camera.y);
  pen.scale(1 / camera.scale, 1 / camera.scale);
  pen.lineCap = pen.lineJoin = "round";

  if (Math.abs(across) <= camera.width / 2 && Math.abs(down) <= camera.height / 2) {
    const distance = (home: { x: number; y: number }): number => Math.hypot(home.x - x, home.y - y);
    const [prey = camera] = Object.values(facts.colonies).sort((a, b) => distance(a) - distance(b));
    pen.save();
    pen.translate(across, down);
    pen.rotate(Math.atan2(prey.y - y, prey.x - x));
    drawMuster(pen, idleSeconds);
    pen.restore();
  }
  // A glow near the canvas's edge may be under a panel, so it has the pointer too.
  const share = POINTER_REACH / Math.hypot((across * 2) / camera.width, (down * 2) / camera.height);
  if (share < 0.6) {
    pen.translate(across * share, down * share);
    drawPointer(pen, Math.atan2(down, across), survival.secondsToNext / WARNING_SECONDS, idleSeconds);
  }
}

function drawMuster(pen: Pen, seconds: number): void {
  const radius = 84 + Math.sin(seconds * 4) * 8;
  const heat = glow(pen, 0, 0, radius, [
    [0, "#ff3820d0"],
    [1, "#ff382000"],
  ]);
  fillOval(pen, heat, 0, 0, radius, radius);
  for (let arrow = 0; arrow < 3; arrow++) {
    const along = (arrow + ((seconds * 1.2 + 0.5) % 1)) / 3;
    pen.globalAlpha = Math.min(1, Math.sin(along * Math.PI) * 2);
    strokeBoldly(pen, new Path2D(`M${8 + along * 66} -14l13 14l-13 14`));
  }
}

/** A warning sign, in a ring that runs down with the time left. */
function drawPointer(pen: Pen, angle: number, timeLeft: number, seconds: number): void {
  fillOval(pen, "#1a1008c0", 0, 0, 18, 18);
  fillOval(pen, "#d83420", 0, 0, 13, 13);
  pen.strokeStyle = "#fff6e2";
  pen.lineWidth = 3;
  pen.stroke(new Path2D("M0-7V1M0 6.5V7"));
  pen.beginPath();
  pen.arc(0, 0, 15.5, -TURN / 4, (timeLeft - 0.25) * TURN);
  pen.lineWidth = 2;
  pen.stroke();
  pen.rotate(angle);
  strokeBoldly(pen, new Path2D(`M${23 + Math.sin(seconds * 5) * 2} -10l10 10l-10 10`));
}

function strokeBoldly(pen: Pen, path: Path2D): void {
  pen.strokeStyle = "#6a1008";
  pen.lineWidth = 8;
  pen.stroke(path);
  pen.strokeStyle = "#fff0dc";
  pen.lineWidth = 4;
  pen.stroke(path);
}
