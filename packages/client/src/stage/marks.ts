import type { Walker } from "./ants/walker.ts";
import type { Cast } from "./cast.ts";
import type { Shot } from "./layer.ts";
import { clamp, TURN } from "./paint/blend.ts";
import { curveThrough, loopsRound } from "./paint/outline.ts";
import { rimRound } from "./paint/rim.ts";
import type { Spot } from "./stage.ts";

export interface Ripple extends Spot {
  refused: boolean;
  /** In seconds. */
  began: number;
}

export const RIPPLE_SECONDS = 0.6;
const CHALK = "#fff6e2";
const AMBER = "#f4b64e";
const RED = "#ff6b57";
/** More arcs than this hide the ants and slow the page. */
const MOST_ARCS = 1200;

export function drawMarks(shot: Shot, { ants, creatures }: Cast): void {
  const { selected, creature, box, stroke, cursor } = shot.marks;
  if (stroke) drawShape(shot, curveThrough(loopsRound(stroke.cells)), stroke.erasing ? RED : AMBER, 0.3);
  if (selected.size > 0)
    drawRings(
      shot,
      ants.inView().filter(({ id }) => selected.has(id)),
    );
  const inspected = creatures.named(creature ?? 0);
  if (inspected) drawRings(shot, [inspected]);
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

/** Rings that touch run together, so a crowd has one outline. */
function drawRings(shot: Shot, walkers: readonly Walker[]): void {
  const length = walkers.reduce((sum, walker) => sum + walker.length, 0) / walkers.length;
  // Wider rings close the small holes in a crowd.
  const radius = Math.max(length * (walkers.length > 12 ? 0.95 : 0.72), 5 / shot.camera.scale);
  const rim = new Path2D();
  for (const { x, y, from, to } of rimRound(walkers, radius).slice(0, MOST_ARCS)) {
    rim.moveTo(x + Math.cos(from) * radius, y + Math.sin(from) * radius);
    rim.arc(x, y, radius, from, to);
  }
  drawShape(shot, rim, CHALK, 0);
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
