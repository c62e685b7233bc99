import { Burden } from "@formicary/protocol/colony";
import { isDefence, SPREADS, type Structure } from "@formicary/protocol/raid";
import { Build } from "../../../stage/ants/anatomy.ts";
import { drawBody } from "../../../stage/ants/body.ts";
import { plainCoat } from "../../../stage/ants/coats.ts";
import { TURN } from "../../../stage/paint/blend.ts";
import { chance } from "../../../stage/paint/noise.ts";
import { fillOval, glow, type Pen } from "../../../stage/paint/pen.ts";

export const GLUE = "#6fe0cf";
const SOLDIER = plainCoat("#e08a2c", "#f6e8c8");
const TERMITE = plainCoat("#ead6a8", "#fbf2dc");

type Clay = readonly [dark: string, middle: string, pale: string];
const CLAYS: Record<string, Clay> = {
  guard: ["#5c2a14", "#a85c30", "#d99154"],
  glue: ["#33302c", "#6e665a", "#a39880"],
  garden: ["#54381e", "#94693c", "#c49a62"],
  royal: ["#6b4018", "#bf8638", "#eec472"],
};

/** A lumpy disc about the origin, lit from the top left. */
function mound(pen: Pen, radius: number, [dark, middle, pale]: Clay, luck: (salt: number) => number): void {
  const lumps = Math.round(radius * 13);
  const ring = (fill: string, size: number, shift: number): void => {
    for (let lump = 0; lump < lumps; lump++) {
      const angle = ((lump + luck(lump) * 1.4) / lumps) * TURN;
      const girth = size * (0.6 + luck(lump + 40) * 0.7);
      fillOval(
        pen,
        fill,
        Math.cos(angle) * (radius - 0.4) + shift,
        Math.sin(angle) * (radius - 0.4) + shift * 1.2,
        girth,
        girth,
      );
    }
  };
  fillOval(pen, "#24120844", 0.3, 0.4, radius + 0.1, radius + 0.05);
  ring(dark, 0.5, 0);
  ring(middle, 0.42, -0.05);
  const dome = glow(pen, -radius * 0.35, -radius * 0.4, radius * 1.35, [
    [0, pale],
    [0.6, middle],
    [1, dark],
  ]);
  fillOval(pen, dome, -0.03, -0.04, radius - 0.32, radius - 0.32);
  for (let crumb = 0; crumb < radius * radius * 40; crumb++) {
    const [angle, out] = [luck(crumb + 100) * TURN, Math.sqrt(luck(crumb + 500)) * radius];
    fillOval(
      pen,
      `${crumb % 2 ? pale : dark}66`,
      Math.cos(angle) * out,
      Math.sin(angle) * out,
      0.09,
      0.05,
      angle + 1.5,
    );
  }
}

function hollow(pen: Pen, long: number, wide: number, floor: string, pale: string): void {
  fillOval(pen, pale, 0.04, 0.06, long + 0.07, wide + 0.07);
  fillOval(pen, "#1d0f08", 0, 0, long, wide);
  fillOval(pen, floor, 0.06, 0.08, long - 0.1, wide - 0.1);
}

function about(pen: Pen, { x, y }: Structure, draw: (luck: (salt: number) => number) => void): void {
  pen.save();
  pen.translate(x + 0.5, y + 0.5);
  draw((salt) => chance(x, y, salt));
  pen.restore();
}

/** All of it that keeps still. */
export function drawBuilding(pen: Pen, building: Structure): void {
  const { kind, level } = building;
  const clay = CLAYS[kind];
  about(pen, building, (luck) => {
    mound(pen, SPREADS[kind] + 0.7, clay, luck);
    if (kind === "royal") drawRoyalCell(pen, clay);
    else if (kind === "garden") drawGarden(pen, clay, luck);
    else {
      hollow(pen, 0.95, 0.95, kind === "glue" ? "#2f8f86" : "#3c2212", clay[2]);
      if (kind === "glue") fillOval(pen, `${GLUE}aa`, -0.3, -0.4, 0.38, 0.16, -0.6);
      for (let pip = 0; pip < level; pip++) {
        const angle = TURN / 4 + (pip - (level - 1) / 2) * 0.3;
        fillOval(pen, "#2a1408", Math.cos(angle) * 1.33, Math.sin(angle) * 1.33, 0.17, 0.17);
        fillOval(pen, "#ffe08a", Math.cos(angle) * 1.33, Math.sin(angle) * 1.33, 0.115, 0.115);
      }
    }
  });
}

function drawGarden(pen: Pen, clay: Clay, luck: (salt: number) => number): void {
  hollow(pen, 1.15, 1.15, "#4a3a22", clay[2]);
  for (let cap = 17; cap >= 0; cap--) {
    const [angle, out] = [cap * 2.4 + luck(0) * TURN, Math.sqrt(cap) * 0.215];
    const [x, y, size] = [Math.cos(angle) * out, Math.sin(angle) * out, 0.17 + luck(cap + 60) * 0.14];
    fillOval(pen, "#1d0f0877", x + 0.06, y + 0.08, size, size);
    fillOval(pen, "#cdbf9f", x, y, size, size);
    fillOval(pen, "#fbf5e4", x - 0.03, y - 0.04, size * 0.78, size * 0.78);
    fillOval(pen, "#b9925c", x - 0.03, y - 0.04, size * 0.2, size * 0.2);
  }
}

function drawRoyalCell(pen: Pen, clay: Clay): void {
  hollow(pen, 1.95, 1.4, "#4a2c14", clay[2]);
  for (let segment = 0; segment < 7; segment++) {
    const [x, wide] = [-1.2 + segment * 0.3, 0.42 + Math.sin((segment + 0.8) * 0.42) * 0.2];
    fillOval(pen, "#b8925c", x, 0.05, 0.34, wide);
    fillOval(pen, "#f8eed6", x + 0.03, 0.02, 0.29, wide - 0.04);
    fillOval(pen, "#9a5c24", x + 0.04, 0.02, 0.06, wide * 0.4);
  }
  for (const [x, y, size, angle, coat] of [
    [1.1, 0.03, 1.3, 0, SOLDIER],
    [-0.5, -0.95, 0.65, 0.3, TERMITE],
    [0.6, 0.98, 0.65, 3.4, TERMITE],
  ] as const) {
    pen.save();
    pen.translate(x, y);
    pen.rotate(angle);
    pen.scale(size, size);
    drawBody(pen, coat, Build.Worker, Burden.None, 0);
    pen.restore();
  }
}

/** The termite who mans a defence. One in a glue tower has a nozzle for a head. */
export function drawSentry(pen: Pen, post: Structure, angle: number, recoil: number): void {
  if (!isDefence(post.kind)) return;
  about(pen, post, () => {
    pen.rotate(angle);
    pen.translate(-recoil * 0.12, 0);
    pen.scale(1.9, 1.9);
    drawBody(pen, post.kind === "glue" ? TERMITE : SOLDIER, Build.Warrior, Burden.None, 0);
    if (post.kind !== "glue") return;
    fillOval(pen, "#5a2c12", 0.5, 0, 0.24, 0.05);
    fillOval(pen, "#7c3c18", 0.29, 0, 0.17, 0.155);
    fillOval(pen, GLUE, 0.74, 0, 0.05, 0.05);
  });
}

export function drawRubble(pen: Pen, ruin: Structure): void {
  const radius = SPREADS[ruin.kind] + 0.6;
  const [dark, middle] = CLAYS[ruin.kind] ?? CLAYS.guard;
  about(pen, ruin, (luck) => {
    const scorch = glow(pen, 0, 0, radius * 1.3, [
      [0, "#3a201088"],
      [1, "#3a201000"],
    ]);
    fillOval(pen, scorch, 0, 0, radius * 1.3, radius * 1.3);
    for (let clod = 0; clod < radius * radius * 9; clod++) {
      const [angle, out] = [luck(clod) * TURN, Math.sqrt(luck(clod + 100)) * radius];
      const [x, y, size] = [
        Math.cos(angle) * out,
        Math.sin(angle) * out,
        0.07 + luck(clod + 200) ** 2 * 0.17,
      ];
      fillOval(pen, dark, x, y, size * 1.3, size, angle * 3);
      fillOval(pen, middle, x - 0.02, y - 0.03, size, size * 0.7, angle * 3);
    }
  });
}
