import type { Crowd, Grid } from "@formicary/protocol";
import { casteOfLook, Stage, stageOfLook } from "@formicary/protocol/colony";
import { isWithin } from "../camera.ts";
import { drawGrub } from "../food.ts";
import type { Shot } from "../layer.ts";
import { chance } from "../paint/noise.ts";
import { fillOval, type Pen } from "../paint/pen.ts";

/** By caste. */
const SIZES = [1, 1.3, 2.1];
/** How much higher each lies than the one under it, in cells. */
const STACKING = 0.3;

/** Brood lie heaped on the floor of their room, under the cells that they are counted in. */
export function drawBrood(
  { pen, box }: Shot,
  { count, key, x, y, look }: Crowd,
  { width, cells }: Grid,
): void {
  const heaped = new Map<number, number>();
  for (let place = 0; place < count; place++) {
    let floor = y[place] * width + x[place];
    while (cells[floor + width] === cells[floor]) floor += width;
    let headroom = 1;
    while (cells[floor - headroom * width] === cells[floor]) headroom++;
    const beneath = heaped.get(floor) ?? 0;
    if (beneath * STACKING > headroom) continue;
    heaped.set(floor, beneath + 1);

    const size = SIZES[casteOfLook(look[place])];
    const left = x[place] + 0.1 + chance(key[place], 0, 140) * 0.8;
    const top = Math.floor(floor / width) + 0.9 - size * 0.3 - beneath * STACKING;
    if (!isWithin(box, left, top, 2)) continue;
    drawOne(pen, stageOfLook(look[place]), left, top, size, chance(key[place], 0, 141) - 0.5);
  }
}

function drawOne(pen: Pen, stage: Stage, x: number, y: number, size: number, tilt: number): void {
  if (stage === Stage.Larva) {
    drawGrub(pen, x, y, size * 0.44, tilt * 2 - Math.PI / 2, "#fff3da");
    return;
  }
  const [long, wide, edge, skin] =
    stage === Stage.Egg ? [0.32, 0.2, "#a89c84", "#fffdf6"] : [0.6, 0.32, "#86683e", "#e6cc98"];
  fillOval(pen, edge, x, y + 0.03, size * long + 0.04, size * wide + 0.04, tilt);
  fillOval(pen, skin, x, y, size * long, size * wide, tilt);
  fillOval(
    pen,
    "#ffffff70",
    x - size * 0.06,
    y - size * wide * 0.4,
    size * long * 0.55,
    size * wide * 0.28,
    tilt,
  );
}
