// Whatever is being thrown just now. It follows from the view alone, so a paused replay shows it too.
import { type RaidFacts, type Structure, TICKS_PER_SECOND } from "@formicary/protocol/raid";
import type { Shot } from "../../../stage/layer.ts";
import { TURN } from "../../../stage/paint/blend.ts";
import { chance } from "../../../stage/paint/noise.ts";
import { fillOval, type Pen } from "../../../stage/paint/pen.ts";
import type { Spot } from "../../../stage/stage.ts";
import { GLUE } from "./buildings.ts";
import { outline } from "./signs.ts";
import type { Figure } from "./troupe.ts";

export const ACID = "#c8f04a";
export const BALM = "#8ff0b4";

export const middleOf = ({ x, y }: Spot): Spot => ({ x: x + 0.5, y: y + 0.5 });

function along(from: Spot, to: Spot, share: number): Spot {
  const arc = Math.sin(share * Math.PI) * Math.hypot(to.x - from.x, to.y - from.y) * 0.12;
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share - arc };
}

function drawDrop(pen: Pen, from: Spot, to: Spot, share: number, colour: string, size: number): void {
  const { x, y } = along(from, to, share);
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  fillOval(pen, "#1a120a88", x, y, size * 1.7 + 0.04, size + 0.04, angle);
  fillOval(pen, colour, x, y, size * 1.7, size, angle);
}

function drawStream(
  { pen, seconds }: Shot,
  from: Spot,
  to: Spot,
  colour: string,
  size: number,
  drops: number,
): void {
  for (let drop = 0; drop < drops; drop++)
    drawDrop(pen, from, to, (seconds * 2.6 + from.x + drop / drops) % 1, colour, size);
}

function drawSplash({ pen, seconds }: Shot, { x, y }: Spot, radius: number, colour: string): void {
  fillOval(pen, `${colour}38`, x, y, radius, radius);
  for (let drop = 0; drop < 4 + radius * 5; drop++) {
    const life = seconds * 3 + chance(drop, 0, 4);
    const [angle, out] = [chance(drop, Math.floor(life), 5) * TURN, (life % 1) * radius];
    const size = 0.14 * (1.2 - (life % 1));
    fillOval(pen, colour, x + Math.cos(angle) * out, y + Math.sin(angle) * out, size, size);
  }
}

export function drawFire(shot: Shot, { rules }: RaidFacts, post: Structure, prey: Figure): void {
  const isGlue = post.kind === "glue";
  drawStream(shot, middleOf(post), prey, isGlue ? GLUE : "#ffd9a0", isGlue ? 0.17 : 0.11, 4);
  drawSplash(shot, prey, isGlue ? rules.glue.spread + 0.5 : 0.45, isGlue ? GLUE : "#ff9a5a");
}

export function drawBlow(shot: Shot, figure: Figure): void {
  const { kind, hitting, strike } = figure.unit;
  if (!hitting) return;
  const [to, radius] = [middleOf(hitting), hitting.spread + 0.5];
  if (kind === "medic") {
    drawStream(shot, figure, to, BALM, 0.08, 5);
    drawSplash(shot, to, radius, BALM);
  } else if (kind === "queen" || kind === "spitter" || kind === "mimic") {
    drawStream(shot, figure, to, ACID, kind === "queen" ? 0.2 : 0.09, kind === "queen" ? 6 : 2);
    drawSplash(shot, to, radius, ACID);
  } else drawSplash(shot, to, strike ? radius + 0.4 : 0.55, "#f6dfae");
}

export function drawVolley({ pen }: Shot, { volley, rules }: RaidFacts): void {
  if (!volley) return;
  const share = 1 - volley.ticksLeft / Math.max(1, rules.queenSpecial.seconds * TICKS_PER_SECOND);
  outline(pen, volley, ACID, 0.12);
  drawDrop(pen, middleOf(volley.from), middleOf(volley), share, ACID, 0.5);
}
