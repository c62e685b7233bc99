import type { FlagFacts, FlagKind, Overview } from "@formicary/protocol/colony";
import { isWithin } from "../camera.ts";
import type { Shot } from "../layer.ts";
import { clamp, TURN } from "../paint/blend.ts";
import { fillOval, type Pen } from "../paint/pen.ts";
import type { Marks } from "../stage.ts";

/** Cloth is an SVG path in pixels from the top of the pole: a leaf, a shield and a swallowtail. */
const PENNANTS: Record<FlagKind, { colour: string; cloth: string }> = {
  forage: { colour: "#c4f08c", cloth: "M0 7Q5-5 19 3Q11 17 0 7Z" },
  guard: { colour: "#7cc0ff", cloth: "M0 0H14V8Q14 13 7 17Q0 13 0 8Z" },
  attack: { colour: "#ff5a44", cloth: "M0 0H20L12 6L20 12H0Z" },
};
const POLE = 27;

/** Each player numbers their own flags. */
export type ShownFlag = FlagFacts & { colony: number };

const isChosen = ({ flag }: Marks, colony: number, id: number): boolean =>
  flag?.colony === colony && flag.id === id;

export function flagsIn({ facts }: Overview, nest?: number): ShownFlag[] {
  return Object.values(facts.colonies)
    .flatMap(({ id: colony, figures }) =>
      Object.values(figures?.flags ?? {}).map((flag) => ({ ...flag, colony })),
    )
    .filter((flag) => flag.nest === nest);
}

/** All that the rings depend on. The rest of a flag changes with every ant who joins it. */
export function ringsOf(flags: readonly FlagFacts[]): string {
  return flags.map(({ id, kind, x, y, radius }) => [id, kind, x, y, radius]).join();
}

/** Each flag's reach, which lies on the ground under the ants. */
export function drawFlagRings(
  { pen, box, camera, marks, overlays }: Shot,
  flags: readonly ShownFlag[],
): void {
  const pixel = 1 / camera.scale;
  const bold = overlays.has("plans");
  for (const { colony, id, kind, x, y, radius } of flags) {
    if (!isWithin(box, x, y, radius + 2)) continue;
    const chosen = isChosen(marks, colony, id);
    const { colour } = PENNANTS[kind];
    const reach = radius + 0.5;
    if (bold || chosen) fillOval(pen, colour + (bold ? "60" : "24"), x + 0.5, y + 0.5, reach, reach);
    // A whole number of dashes, so that the ring has no join.
    const dash = (reach * TURN) / Math.max(8, Math.round((reach * TURN * camera.scale) / 12));
    pen.setLineDash([dash * 0.55, dash * 0.45]);
    pen.beginPath();
    pen.arc(x + 0.5, y + 0.5, reach, 0, TURN);
    pen.strokeStyle = "#1a100830";
    pen.lineWidth = (chosen ? 5 : 3.5) * pixel;
    pen.stroke();
    pen.strokeStyle = chosen ? "#ffffff" : bold ? colour : "#fff6e2d8";
    pen.lineWidth = (chosen || bold ? 2.6 : 1.5) * pixel;
    pen.stroke();
  }
}

export function drawPennants(
  { pen, box, camera, marks, idleSeconds }: Shot,
  flags: readonly ShownFlag[],
): void {
  for (const { colony, id, kind, x, y } of flags) {
    const chosen = isChosen(marks, colony, id);
    const size = (clamp(camera.scale / 10, 0.65, 1.8) * (chosen ? 1.25 : 1)) / camera.scale;
    if (!isWithin(box, x, y, POLE * size * 1.5)) continue;
    pen.save();
    pen.translate(x + 0.5, y + 0.5);
    pen.scale(size, size);
    drawPennant(pen, kind, chosen, Math.sin(idleSeconds * 2.4 + id));
    pen.restore();
  }
}

function drawPennant(pen: Pen, kind: FlagKind, chosen: boolean, flutter: number): void {
  fillOval(pen, "#1e0f0650", 6, 2.5, 8, 1.6, 0.35);
  pen.lineCap = pen.lineJoin = "round";
  pen.beginPath();
  pen.moveTo(0, 0);
  pen.lineTo(0, -POLE - 1);
  for (const [colour, width] of [
    ["#2a180c", 3.4],
    ["#f0dcb4", 1.5],
  ] as const) {
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.stroke();
  }
  const cloth = new Path2D(PENNANTS[kind].cloth);
  pen.transform(1 - flutter * 0.04, flutter * 0.08, 0, 1, 1.2, -POLE);
  pen.strokeStyle = chosen ? "#ffffff" : "#2a180c";
  pen.lineWidth = chosen ? 3 : 2;
  pen.stroke(cloth);
  pen.fillStyle = PENNANTS[kind].colour;
  pen.fill(cloth);
}
