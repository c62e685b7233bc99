import { Job } from "@formicary/protocol/colony";
import type { Pen } from "./paint/pen.ts";

type Corners = readonly (readonly [number, number])[];

/** A marking: a polygon round the origin that reaches about 1, with its top (an ant's head) at +x. */
export interface Badge {
  name: string;
  glyph: string;
  corners: Corners;
  hollow: boolean;
}

function star(points: number, waist: number, turn = 0): Corners {
  return Array.from({ length: points * 2 }, (_, corner) => {
    const angle = (corner / points + turn) * Math.PI;
    const reach = corner % 2 === 0 ? 1 : waist;
    return [Math.cos(angle) * reach, Math.sin(angle) * reach];
  });
}

const stretched = (corners: Corners, along: number, across: number): Corners =>
  corners.map(([x, y]) => [x * along, y * across]);

const SHAPES = [
  { name: "diamond", glyphs: "◆◇", corners: stretched(star(2, 0.7), 1.1, 1.1) },
  { name: "circle", glyphs: "●○", corners: stretched(star(8, 1), 0.85, 0.85) },
  { name: "triangle", glyphs: "▲△", corners: stretched(star(3, 0.5), 1.15, 1.15) },
  { name: "square", glyphs: "■□", corners: star(2, 1, 0.25) },
  { name: "star", glyphs: "★☆", corners: stretched(star(5, 0.45), 1.2, 1.2) },
  { name: "wedge", glyphs: "▼▽", corners: stretched(star(3, 0.5, 1), 1.15, 1.15) },
  { name: "spark", glyphs: "✦✧", corners: stretched(star(4, 0.33), 1.25, 1.25) },
  { name: "bar", glyphs: "▬▭", corners: stretched(star(2, 1, 0.25), 0.55, 1.5) },
];

/** Places in `SHAPES`. */
const JOB_SHAPES: Record<Job, number> = {
  [Job.Explorer]: 2,
  [Job.Miner]: 3,
  [Job.Warrior]: 6,
  [Job.Childcare]: 1,
  [Job.FoodManager]: 7,
  [Job.Queen]: 4,
};

export function playerBadge(player: number): Badge {
  const { name, glyphs, corners } = SHAPES[player % SHAPES.length];
  const hollow = player % (SHAPES.length * 2) >= SHAPES.length;
  return { name: hollow ? `hollow ${name}` : name, glyph: glyphs[Number(hollow)], corners, hollow };
}

export function jobBadge(job: Job): Badge {
  return playerBadge(JOB_SHAPES[job]);
}

export function drawBadge(
  pen: Pen,
  { corners, hollow }: Badge,
  ink: string,
  x: number,
  radius: number,
): void {
  pen.beginPath();
  for (const [along, across] of corners) pen.lineTo(x + along * radius, across * radius);
  pen.closePath();
  pen.fillStyle = pen.strokeStyle = ink;
  pen.lineWidth = radius * 0.3;
  if (hollow) pen.stroke();
  else pen.fill();
}
