import type { Shot } from "./layer.ts";
import { clamp, TURN } from "./paint/blend.ts";
import { chance } from "./paint/noise.ts";

const EASING_SECONDS = 2.5;
/** The light changes in this many steps, as each one has the ground drawn afresh. */
const GLOOM_STEPS = 16;
/** Square CSS pixels to a streak, in full rain. */
const ROOM_FOR_A_STREAK = 4200;
const SLANT = 0.22;
const WATER = "#e4f0ff";

/** How hard it is raining, which eases towards what the server says. */
export class Rain {
  /** From 0 to 1. */
  strength = 0;
  private raining?: boolean;

  get gloom(): number {
    return Math.round(this.strength * GLOOM_STEPS) / GLOOM_STEPS;
  }

  clear(): void {
    this.raining = undefined;
  }

  /** Someone who arrives in the rain finds it falling. */
  take(raining: boolean): void {
    if (this.raining === undefined) this.strength = Number(raining);
    this.raining = raining;
  }

  advance(seconds: number): void {
    this.strength = clamp(this.strength + (this.raining ? seconds : -seconds) / EASING_SECONDS, 0, 1);
  }
}

/** Rain is between the eye and the world, so it keeps its size at any zoom. It stops at `floorAt`. */
function drawStreaks(shot: Shot, count: number, bottom: number, floorAt: (x: number) => number): void {
  const { pen, box, camera, idleSeconds } = shot;
  const pixel = 1 / camera.scale;
  const drop = bottom - box.top + 30 * pixel;
  pen.strokeStyle = WATER;
  pen.lineWidth = pixel;
  for (let streak = 0; streak < count; streak++) {
    const nearness = 0.5 + chance(streak, 0, 150) * 0.5;
    const falls = (idleSeconds * nearness * 760 * pixel) / drop + chance(streak, 0, 151);
    const down = (falls % 1) * drop;
    const wide = box.right - box.left;
    const x = box.right - ((chance(streak, Math.floor(falls), 152) * wide + down * SLANT) % wide);
    const long = nearness * 26 * pixel;
    const [head, tail] = [Math.min(box.top + down, floorAt(x)), box.top + down - long];
    if (head <= tail) continue;
    pen.globalAlpha = nearness * 0.55;
    pen.beginPath();
    pen.moveTo(x + long * SLANT, tail);
    pen.lineTo(x + (long - head + tail) * SLANT, head);
    pen.stroke();
  }
}

/** Seen from above: streaks, and rings that spread where drops land. */
export function drawRainOnLand(shot: Shot, strength: number): void {
  const { pen, box, camera, idleSeconds } = shot;
  const count = (camera.width * camera.height * strength) / ROOM_FOR_A_STREAK;
  drawStreaks(shot, count, box.bottom, () => Infinity);
  const widest = clamp(camera.scale, 4, 26) / camera.scale;
  for (let splash = 0; splash < count / 3; splash++) {
    const splashes = idleSeconds * 1.8 + chance(splash, 0, 153);
    const age = splashes % 1;
    const x = box.left + chance(splash, Math.floor(splashes), 154) * (box.right - box.left);
    const y = box.top + chance(splash, Math.floor(splashes), 155) * (box.bottom - box.top);
    const radius = Math.sqrt(age) * widest;
    pen.globalAlpha = (1 - age) * 0.7;
    pen.beginPath();
    pen.ellipse(x, y, radius, radius * 0.75, 0, 0, TURN);
    pen.stroke();
  }
}

/** Seen from the side: streaks in the sky, and drops that bounce off the skyline. */
export function drawRainOnSkyline(shot: Shot, strength: number, floorAt: (x: number) => number): void {
  const { pen, box, camera, idleSeconds } = shot;
  if (box.top > 0) return;
  const count = (camera.width * -box.top * camera.scale * strength * 4) / ROOM_FOR_A_STREAK;
  drawStreaks(shot, count, 0, floorAt);
  pen.fillStyle = WATER;
  const bead = Math.max(0.08, 1.5 / camera.scale);
  for (let splash = 0; splash < (camera.width * strength) / 30; splash++) {
    const splashes = idleSeconds * 2.6 + chance(splash, 0, 153);
    const age = splashes % 1;
    const x = box.left + chance(splash, Math.floor(splashes), 154) * (box.right - box.left);
    const y = floorAt(x) - age * (1.2 - age) * 2.4;
    pen.globalAlpha = 1 - age * age;
    for (const side of [-0.6, 0.1, 0.5])
      pen.fillRect(x + side * age, y + Math.abs(side) * age * 0.4, bead, bead);
  }
}
