import { clamp, type Pigment, ramp, rgb } from "./paint/blend.ts";
import { EDGE, type Field, fieldOf, shapeOf } from "./paint/field.ts";
import { chance, grain, noise } from "./paint/noise.ts";
import { type Dot, densityOf, type Patch } from "./paint/patch.ts";
import { fillOval, type Pen } from "./paint/pen.ts";

const STONE = rgb("#9d9588");
const SUNLIT = rgb("#d6cfc0");
const SHADED = rgb("#544d48");
const LICHEN = rgb("#a3a56c");
/** The width in cells of the boulders that a mass of rock is made of. */
const BOULDER = 5.5;

/** The rock in one patch, lit from the top left. */
export class Rocks {
  private readonly body: Field;
  private readonly shadow: Field;
  private readonly bulk: Field;
  private readonly bulkBehind: Field;
  private readonly blur: number;

  /** @param brightness 1 in the sun. */
  constructor(
    patch: Patch,
    isRock: (x: number, y: number) => boolean,
    private readonly brightness: number,
  ) {
    const amount = (x: number, y: number): number => Number(isRock(x, y));
    this.body = shapeOf(patch, isRock);
    this.shadow = shapeOf(patch, isRock, 0.45);
    this.bulk = fieldOf(patch, amount, 7);
    this.bulkBehind = fieldOf(patch, amount, 7, 0.8);
    this.blur = Math.min(0.2, 0.4 / densityOf(patch));
  }

  /** Lays rock, or its shadow, over the ground's colour at one pixel. */
  shade(pigment: Pigment, dot: Dot): void {
    const { x, y } = dot;
    const behind = this.bulkBehind.at(dot);
    if (behind < 0.01) return;
    const rough = noise(x * 0.7, y * 0.7) * 0.09;
    const body = this.body.at(dot) + rough;
    const shadow = ramp(this.shadow.at(dot) + rough + behind * 0.15, EDGE - 0.1, EDGE + 0.12);
    pigment.light(1 - shadow * 0.33 - Math.min(behind, 0.4) * 0.18);
    const cover = ramp(body, EDGE - this.blur, EDGE + this.blur);
    if (cover === 0) return;

    const bulk = this.bulk.at(dot);
    let lit = (this.body.at(dot) - this.shadow.at(dot)) * 0.85 + (bulk - behind) * 2.6;
    lit += noise(x * 1.1, y * 1.6) * 0.1 + noise(x * 6, y * 6) * 0.055;
    if (bulk > 0.55) lit += boulderLight(x + rough * 4, y - rough * 3) * ramp(bulk, 0.55, 0.85);
    lit -= (1 - ramp(body, EDGE, EDGE + 0.2)) * 0.2;
    pigment.add(STONE, cover);
    pigment.add(lit > 0 ? SUNLIT : SHADED, clamp(Math.abs(lit), 0, 1) * cover);
    const lichen = ramp(noise(x * 0.5 + 9, y * 0.5) + grain((x * 9) | 0, (y * 9) | 0) * 0.12, 0.5, 0.8);
    pigment.add(LICHEN, lichen * cover * 0.3 * this.brightness);
    pigment.light(1 - (1 - this.brightness) * cover);
  }
}

/** How the light falls on the nearest of some scattered domes, with a dark cleft where two meet. */
function boulderLight(x: number, y: number): number {
  const column = Math.floor(x / BOULDER);
  const row = Math.floor(y / BOULDER);
  let nearest = 9;
  let second = 9;
  let facing = 0;
  for (let v = row - 1; v <= row + 1; v++) {
    for (let u = column - 1; u <= column + 1; u++) {
      const across = u + 0.5 + grain(u, v) * 0.42 - x / BOULDER;
      const down = v + 0.5 + grain(v + 90, u) * 0.42 - y / BOULDER;
      const distance = Math.sqrt(across * across + down * down);
      second = Math.min(second, Math.max(distance, nearest));
      if (distance >= nearest) continue;
      nearest = distance;
      facing = across + down;
    }
  }
  const inside = ramp(second - nearest, 0, 0.14);
  return facing * 0.55 * inside - (1 - inside) * 0.6 + 0.08;
}

/** A stone too small to stand in anyone's way. `x` and `y` name a cell, which decides its shape. */
export function drawPebble(pen: Pen, x: number, y: number, radius: number, dim: boolean): void {
  const left = x + chance(x, y, 20);
  const top = y + chance(x, y, 21);
  const wide = radius * (0.68 + chance(x, y, 22) * 0.25);
  const angle = chance(x, y, 23) * 2 - 1;
  const [dark, middle, pale] = dim ? ["#574c44", "#74685c", "#8d8274"] : ["#7d7468", "#a69d8e", "#c6bfb0"];
  fillOval(pen, "#28160a44", left + radius * 0.25, top + radius * 0.3, radius, wide, angle);
  fillOval(pen, dark, left, top, radius, wide, angle);
  fillOval(pen, middle, left - radius * 0.1, top - radius * 0.12, radius * 0.84, wide * 0.8, angle);
  fillOval(pen, pale, left - radius * 0.25, top - radius * 0.26, radius * 0.42, wide * 0.36, angle);
}
