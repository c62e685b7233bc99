import type { Overview } from "@formicary/protocol/colony";
import type { Walkers } from "../ants/walkers.ts";
import type { Shot } from "../layer.ts";
import { TURN } from "../paint/blend.ts";

const GOLD = "#ffd25e";

/** A gold ring round each ant that a player is steering, and a pointer over her. */
export function drawPossessed({ pen, camera, idleSeconds }: Shot, { facts }: Overview, ants: Walkers): void {
  for (const { possessed } of facts.players) {
    const ant = possessed && ants.named(possessed.ant);
    if (!ant) continue;
    const radius = Math.max(ant.length * 0.8 * camera.scale, 7) + 3;
    const tip = -radius - 6 - Math.sin(idleSeconds * 4) * 2;
    pen.save();
    pen.translate(ant.x, ant.y);
    pen.scale(1 / camera.scale, 1 / camera.scale);
    const pointer = new Path2D(`M0 ${tip}l8-13l-8 3l-8-3Z`);
    const outline = new Path2D(pointer);
    outline.moveTo(radius, 0);
    outline.arc(0, 0, radius, 0, TURN);
    pen.lineJoin = "round";
    pen.strokeStyle = "#1a1008b0";
    pen.lineWidth = 5;
    pen.stroke(outline);
    pen.strokeStyle = pen.fillStyle = GOLD;
    pen.lineWidth = 2.4;
    pen.stroke(outline);
    pen.fill(pointer);
    pen.restore();
  }
}
