// What is drawn over the field to explain it.
import {
  type Area,
  areaAhead,
  areaOf,
  isDefence,
  type Place,
  type RaidFacts,
  rangeOf,
  type Structure,
} from "@formicary/protocol/raid";
import type { Shot } from "../../../stage/layer.ts";
import { TURN } from "../../../stage/paint/blend.ts";
import type { Pen } from "../../../stage/paint/pen.ts";
import type { Spot } from "../../../stage/stage.ts";
import type { Figure } from "./troupe.ts";

const HONEY = "#f0b24b";
const DANGER = "#ff5a3c";

function dashed(pen: Pen, colour: string, tint: number): void {
  pen.save();
  pen.strokeStyle = pen.fillStyle = colour;
  pen.lineWidth = 0.08;
  pen.setLineDash([0.4, 0.3]);
  pen.stroke();
  pen.globalAlpha = tint;
  pen.fill();
  pen.restore();
}

export function outline(pen: Pen, { x, y, spread }: Area, colour: string, tint: number): void {
  pen.beginPath();
  pen.roundRect(x - spread, y - spread, 2 * spread + 1, 2 * spread + 1, 0.5);
  dashed(pen, colour, tint);
}

function ring(pen: Pen, { x, y }: Spot, radius: number, colour: string, tint: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, TURN);
  dashed(pen, colour, tint);
}

export function drawReach({ pen }: Shot, { rules }: RaidFacts, structure: Structure): void {
  const { kind, level, x, y } = structure;
  if (isDefence(kind)) ring(pen, { x: x + 0.5, y: y + 0.5 }, rangeOf(rules, kind, level), DANGER, 0.16);
  else if (kind === "wall" && level >= rules.burst.fromLevel)
    outline(pen, { ...areaOf(structure), spread: rules.burst.spread }, DANGER, 0.16);
}

/** A ring round the hero, and where her blow would land. */
export function drawAim({ pen }: Shot, { rules, errand }: RaidFacts, hero: Figure): void {
  const { unit } = hero;
  ring(pen, hero, 1.5, "#fff6dc", 0.14);
  if (errand) outline(pen, { ...errand, spread: 0 }, HONEY, 0.3);
  if (unit.kind === "queen" && unit.facing % 2 === 0)
    outline(pen, areaAhead(unit, unit.facing, rules.queen), "#e8ffa0", 0.08);
}

export function drawHealth(pen: Pen, { x, y }: Spot, width: number, share: number, isOwn: boolean): void {
  if (share >= 1) return;
  pen.fillStyle = "#17120ecc";
  pen.fillRect(x - width / 2 - 0.05, y - 0.05, width + 0.1, 0.26);
  pen.fillStyle = isOwn ? "#9fdb7c" : "#ff8a5c";
  pen.fillRect(x - width / 2, y, width * share, 0.16);
}

/** It stays readable however small the field is drawn. */
export function drawBadge({ pen, camera }: Shot, { x, y }: Place, words: string, isChosen: boolean): void {
  const size = Math.max(0.55, 9 / camera.scale);
  const half = size * (0.6 + words.length * 0.4);
  pen.beginPath();
  pen.roundRect(x + 0.5 - half, y + 0.5 - size, 2 * half, 2 * size, size);
  pen.fillStyle = isChosen ? HONEY : "#1e1812dd";
  pen.fill();
  pen.save();
  // A font of less than a pixel is drawn badly, so it is set large and scaled down.
  pen.translate(x + 0.5, y + 0.54);
  pen.scale(size / 10, size / 10);
  Object.assign(pen, {
    font: "600 13px Inter, system-ui, sans-serif",
    textAlign: "center",
    textBaseline: "middle",
  });
  pen.fillStyle = isChosen ? "#21170a" : "#f4ecdf";
  pen.fillText(words, 0, 0);
  pen.restore();
}
