import type { ColonyFacts } from "@formicary/protocol/colony";
import type { Shot } from "../layer.ts";
import { TURN } from "../paint/blend.ts";
import { fillOval } from "../paint/pen.ts";
import { playerStyle } from "../players.ts";

const CROWN = [
  [-0.5, 0.35],
  [-0.6, -0.35],
  [-0.25, -0.02],
  [0, -0.5],
  [0.25, -0.02],
  [0.6, -0.35],
  [0.5, 0.35],
];

/** Where young queens will land: a crown, in a ring that closes as she grows. */
export function drawSites({ pen, camera, idleSeconds }: Shot, colonies: readonly ColonyFacts[]): void {
  const radius = Math.max(1.5, 11 / camera.scale);
  for (const { figures, player } of colonies) {
    if (!figures?.founding) continue;
    const { x, y, percent } = figures.founding;
    pen.save();
    pen.translate(x + 0.5, y + 0.5);
    pen.scale(radius, radius);
    fillOval(pen, "#1a1008a0", 0, 0, 1.1, 1.1);
    pen.beginPath();
    for (const [left, top] of CROWN) pen.lineTo(left, top);
    pen.fillStyle = "#f8d678";
    pen.fill();

    pen.beginPath();
    pen.arc(0, 0, 1, -TURN / 4, (percent / 100 - 0.25) * TURN);
    pen.strokeStyle = playerStyle(player).colour;
    pen.lineWidth = 0.2;
    pen.stroke();

    pen.rotate(idleSeconds * 0.2);
    pen.beginPath();
    pen.arc(0, 0, 2, 0, TURN);
    pen.setLineDash([TURN / 16, TURN / 16]);
    pen.strokeStyle = "#fff6e2cc";
    pen.lineWidth = 0.09;
    pen.stroke();
    pen.restore();
  }
}
