import { addBlade } from "../paint/blade.ts";
import { chance, noise } from "../paint/noise.ts";
import type { Patch } from "../paint/patch.ts";
import type { Pen } from "../paint/pen.ts";
import { type Hill, skylineAt, spoilAt } from "./skyline.ts";

/** From the back to the front. */
const BLADE_COLOURS = ["#3c6a28", "#4f8a30", "#6aa63c", "#8cbf50"];
/** In cells: how far a root can reach from its plant, and how far apart plants are. */
const ROOT_REACH = 16;
const ROOT_SPACING = 7;

/** Grass on the skyline, thinning out where spoil has buried it. */
export function drawGrass(pen: Pen, patch: Patch, hills: readonly Hill[]): void {
  if (patch.top > 0) return;
  BLADE_COLOURS.forEach((colour, rank) => {
    const blades = new Path2D();
    for (let tuft = ((patch.left - 2) * 1.5) | 0; tuft < (patch.left + patch.side + 2) * 1.5; tuft++) {
      const x = (tuft + chance(tuft, rank, 80)) / 1.5;
      const vigour = 1 - spoilAt(hills, x) * 3;
      if (vigour < chance(tuft, rank, 81) * 0.8 + 0.15) continue;
      const height = (1.3 + chance(tuft, rank, 82) * 2 + noise(x / 5, 20) * 0.7 - rank * 0.15) * vigour;
      addBlade(
        blades,
        x,
        skylineAt(hills, x) + 0.2,
        (chance(tuft, rank, 83) - 0.45) * height * 0.7,
        height,
        0.12,
      );
    }
    pen.fillStyle = colour;
    pen.fill(blades);
  });
}

/** Roots that fork on their way down. They do not show where the earth has been dug from round them. */
export function drawRoots(pen: Pen, patch: Patch, isEarth: (x: number, y: number) => boolean): void {
  if (patch.top > ROOT_REACH) return;
  pen.strokeStyle = "#d2b484";
  pen.lineCap = "round";
  const grow = (seed: number, startX: number, startY: number, lean: number, joints: number): void => {
    let x = startX;
    let y = startY;
    let angle = lean;
    for (let joint = joints; joint > 0; joint--) {
      angle = angle * 0.9 + (chance(seed, joint, 90) - 0.5) * 0.75;
      pen.beginPath();
      pen.moveTo(x, y);
      x += Math.sin(angle) * 0.55;
      y += Math.cos(angle) * 0.55;
      pen.lineTo(x, y);
      pen.lineWidth = 0.025 + joint * 0.008;
      if (isEarth(Math.floor(x), Math.floor(y)) && isEarth(Math.floor(x), Math.floor(y - 0.5))) pen.stroke();
      const fork = chance(seed, joint, 91);
      if (joint > 3 && fork < 0.26)
        grow(seed * 7 + joint, x, y, angle + (fork < 0.13 ? -0.9 : 0.9), Math.floor(joint * 0.65));
    }
  };
  const last = (patch.left + patch.side + ROOT_REACH) / ROOT_SPACING;
  for (let plant = Math.floor((patch.left - ROOT_REACH) / ROOT_SPACING); plant < last; plant++) {
    if (chance(plant, 0, 92) < 0.3) continue;
    grow(
      plant,
      (plant + chance(plant, 0, 93)) * ROOT_SPACING,
      -0.3,
      0,
      8 + Math.floor(chance(plant, 0, 94) * 12),
    );
  }
}
