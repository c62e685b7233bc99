import { BALL_RADIUS } from "@formicary/protocol/pillbug";
import { TURN } from "../../../stage/paint/blend.ts";
import { fillOval, glow, type Pen } from "../../../stage/paint/pen.ts";

/** A little more than it collides by, since its square has corners that a disc lacks. */
const RADIUS = BALL_RADIUS * 1.25;
const PLATES = 9;
/** The point of its belly that the plates fan out from. */
const HINGE = 0.3;

/** A pillbug rolled up, from the side. */
export function drawBall(pen: Pen, x: number, y: number, spin: number): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(RADIUS, RADIUS);
  const halo = glow(pen, 0, 0, 2.4, [
    [0.3, "#ffe2a848"],
    [1, "#ffe2a800"],
  ]);
  fillOval(pen, halo, 0, 0, 2.4, 2.4);
  fillOval(pen, "#1d2029", 0, 0, 1.05, 1.05);

  pen.rotate(spin);
  pen.lineWidth = 0.075;
  pen.lineJoin = "round";
  pen.strokeStyle = "#2b3040";
  for (let plate = 0; plate < PLATES; plate++) {
    const [from, to] = [plate, plate + 1].map((edge) => TURN / 4 + (edge / PLATES) * TURN);
    pen.beginPath();
    pen.moveTo(0, HINGE);
    pen.quadraticCurveTo(
      Math.cos(from - 0.3) * 0.62,
      Math.sin(from - 0.3) * 0.62,
      Math.cos(from),
      Math.sin(from),
    );
    pen.arc(0, 0, 1, from, to);
    pen.quadraticCurveTo(Math.cos(to - 0.3) * 0.62, Math.sin(to - 0.3) * 0.62, 0, HINGE);
    pen.fillStyle = plate === 0 ? "#d8c8b0" : plate % 2 === 0 ? "#b4bdd2" : "#96a1bb";
    pen.fill();
    pen.stroke();
  }
  fillOval(pen, "#12131a", -0.26, 0.76, 0.1, 0.1);
  pen.rotate(-spin);

  const rounding = glow(pen, -0.35, -0.42, 1.5, [
    [0, "#ffffffa0"],
    [0.4, "#ffffff00"],
    [1, "#10142488"],
  ]);
  fillOval(pen, rounding, 0, 0, 1, 1);
  pen.restore();
}

/** Dots along the way that a resting ball will set off. */
export function drawHeading(pen: Pen, x: number, y: number, vx: number, vy: number): void {
  const speed = Math.hypot(vx, vy);
  for (let dot = 1; dot <= 6; dot++) {
    const along = (200 + dot * 300) / speed;
    pen.globalAlpha = 0.85 - dot * 0.12;
    fillOval(pen, "#ffe2a8", x + vx * along, y + vy * along, 45, 45);
  }
  pen.globalAlpha = 1;
}
