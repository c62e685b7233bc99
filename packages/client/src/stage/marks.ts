import type { Walker } from "./ants/walkers.ts";
import type { Shot } from "./layer.ts";
import { clamp, TURN } from "./paint/blend.ts";
import { curveThrough, loopsRound } from "./paint/outline.ts";
import type { Marks, Spot } from "./stage.ts";

export interface Ripple extends Spot {
  refused: boolean;
  /** In seconds. */
  began: number;
}

export const RIPPLE_SECONDS = 0.6;
const CHALK = "#fff6e2";
const AMBER = "#f4b64e";
const RED = "#ff6b57";
/** More rings than this hide the ants and slow the page. */
const MOST_RINGS = 500;

export function drawMarks(shot: Shot, marks: Marks, walkers: readonly Walker[]): void {
  const { selected, box, stroke, cursor } = marks;
  if (stroke) drawShape(shot, curveThrough(loopsRound(stroke.cells)), stroke.erasing ? RED : AMBER, 0.3);
  if (selected.size > 0) {
    const rings = new Path2D();
    for (const { x, y, length } of walkers.filter(({ id }) => selected.has(id)).slice(0, MOST_RINGS)) {
      const radius = Math.max(length * 0.72, 5 / shot.camera.scale);
      rings.moveTo(x + radius, y);
      rings.arc(x, y, radius, 0, TURN);
    }
    drawShape(shot, rings, CHALK, 0);
  }
  if (box) {
    const from = shot.camera.spotAt(box.from);
    const to = shot.camera.spotAt(box.to);
    const frame = new Path2D();
    frame.rect(from.x, from.y, to.x - from.x, to.y - from.y);
    drawShape(shot, frame, CHALK, 0.12);
  }
  if (cursor) {
    const reach = new Path2D();
    reach.arc(cursor.x, cursor.y, Math.max(cursor.radius, 0.5), 0, TURN);
    shot.pen.setLineDash([5 / shot.camera.scale, 4 / shot.camera.scale]);
    drawShape(shot, reach, CHALK, 0.08);
  }
}

/** A dark line under the bright one keeps it visible on any ground. */
function drawShape({ pen, camera }: Shot, shape: Path2D, colour: string, tint: number): void {
  pen.fillStyle = colour;
  pen.globalAlpha = tint;
  if (tint > 0) pen.fill(shape);
  pen.globalAlpha = 1;
  pen.strokeStyle = "#1a100840";
  pen.lineWidth = 3.5 / camera.scale;
  pen.stroke(shape);
  pen.strokeStyle = colour;
  pen.lineWidth = 1.5 / camera.scale;
  pen.stroke(shape);
}

/** A ring for an order that was heard, and a crossed ring for one that was refused. */
export function drawRipple({ pen, camera, seconds, idleSeconds }: Shot, ripple: Ripple): void {
  const age = clamp((seconds - ripple.began) / RIPPLE_SECONDS, 0, 1);
  const spread = idleSeconds === 0 ? 0.5 : 1 - (1 - age) ** 3;
  pen.translate(ripple.x, ripple.y);
  pen.scale(1 / camera.scale, 1 / camera.scale);
  pen.beginPath();
  pen.arc(0, 0, 8 + spread * 18, 0, TURN);
  for (const side of ripple.refused ? [-6, 6] : []) {
    pen.moveTo(side, -6);
    pen.lineTo(-side, 6);
  }
  pen.globalAlpha = 1 - age * age;
  pen.strokeStyle = ripple.refused ? RED : CHALK;
  pen.lineWidth = 2.5;
  pen.stroke();
}
