import type { Shot } from "../layer.ts";
import { DAY_LENGTH, type Light, NIGHTFALL } from "../light.ts";
import { css, mix, type Rgb, TURN } from "../paint/blend.ts";
import { chance } from "../paint/noise.ts";
import { fall, fillOval, glow, type Pen } from "../paint/pen.ts";

/** In cells above row 0. */
export const SKY_HEIGHT = 10;
/** In cells below it. */
export const SKYLIGHT_DEPTH = 10;
const WHITE: Rgb = [255, 255, 255];

export function drawSky(shot: Shot, light: Light): void {
  const { pen, box } = shot;
  if (box.top > 0) return;
  pen.fillStyle = fall(pen, -SKY_HEIGHT, 0, [
    [0, css(light.zenith)],
    [1, css(light.horizon)],
  ]);
  pen.fillRect(box.left, box.top - 1, box.right - box.left, 2 - box.top);
  pen.globalAlpha = 1 - light.gloom * 0.92;
  if (light.darkness > 0) drawStars(shot, light.darkness);

  const night = light.time >= NIGHTFALL;
  const along = night ? (light.time - NIGHTFALL) / (DAY_LENGTH - NIGHTFALL) : light.time / NIGHTFALL;
  // They are far away, so they cross the canvas rather than the world.
  const x = box.left + (box.right - box.left) * (0.08 + along * 0.84);
  const y = 1 - Math.sin(along * Math.PI) ** 0.4 * SKY_HEIGHT * 0.82;
  if (night) drawMoon(pen, x, y);
  else drawSun(pen, x, y);
  pen.globalAlpha = 1;
  drawClouds(shot, light);
  if (light.gloom > 0) drawRainClouds(shot, light);
}

function drawSun(pen: Pen, x: number, y: number): void {
  const halo = glow(pen, x, y, 6, [
    [0.15, "#fff0c090"],
    [1, "#fff0c000"],
  ]);
  fillOval(pen, halo, x, y, 6, 6);
  fillOval(pen, "#fff6d8", x, y, 1.35, 1.35);
}

function drawMoon(pen: Pen, x: number, y: number): void {
  const halo = glow(pen, x, y, 4.5, [
    [0.2, "#dce6ff50"],
    [1, "#dce6ff00"],
  ]);
  fillOval(pen, halo, x, y, 4.5, 4.5);
  fillOval(pen, "#ffffff", x, y, 1.15, 1.15);
  fillOval(pen, "#d4d8e4", x - 0.35, y - 0.25, 0.3, 0.26);
  fillOval(pen, "#d4d8e4", x + 0.35, y + 0.35, 0.22, 0.2);
}

function drawStars({ pen, box }: Shot, darkness: number): void {
  for (let x = Math.floor(box.left); x < box.right; x++) {
    const radius = 0.04 + chance(x, 0, 100) ** 3 * 0.09;
    const y = -2 - chance(x, 0, 101) * (SKY_HEIGHT - 2);
    fillOval(pen, css(WHITE, darkness * 0.9), x + chance(x, 0, 102), y, radius, radius);
  }
}

function drawClouds({ pen, box }: Shot, { horizon, darkness, gloom }: Light): void {
  const spacing = 26;
  pen.beginPath();
  for (let cloud = Math.floor(box.left / spacing) - 1; cloud < box.right / spacing + 1; cloud++) {
    const left = (cloud + chance(cloud, 0, 103) * 0.6) * spacing;
    const base = -5.4 - chance(cloud, 0, 104) * 2.6;
    for (let puff = 0; puff < 5; puff++) {
      const radius = 0.5 + Math.sin(((puff + 0.5) / 5) * Math.PI) * (0.2 + chance(cloud, puff, 105) * 0.7);
      pen.moveTo(left + puff * 1.3 + radius * 1.6, base - radius * 0.6);
      pen.ellipse(left + puff * 1.3, base - radius * 0.6, radius * 1.6, radius * 0.75, 0, 0, TURN);
    }
  }
  pen.fillStyle = css(mix(horizon, WHITE, 0.7), (0.42 - darkness * 0.32) * (1 - gloom * 0.7));
  pen.fill();
}

function drawRainClouds({ pen, box }: Shot, { zenith, gloom }: Light): void {
  const spacing = 3;
  for (const rank of [1, 0]) {
    pen.beginPath();
    for (let puff = Math.floor(box.left / spacing) - 2; puff < box.right / spacing + 2; puff++) {
      const radius = 1.1 + rank * 0.9 + chance(puff, rank, 106) * 1.2;
      const x = (puff + chance(puff, rank, 107)) * spacing;
      pen.moveTo(x + radius * 1.6, -SKY_HEIGHT);
      pen.ellipse(x, -SKY_HEIGHT, radius * 1.6, radius, 0, 0, TURN);
    }
    pen.fillStyle = css(mix(zenith, [20, 24, 36], 0.35), gloom * 0.5);
    pen.fill();
  }
}

/** The colour of the hour on the grass and the topsoil. It does not reach the chambers. */
export function drawSkylight({ pen, box }: Shot, { tint }: Light): void {
  if (box.top > SKYLIGHT_DEPTH) return;
  pen.globalCompositeOperation = "multiply";
  pen.fillStyle = fall(pen, -SKY_HEIGHT, SKYLIGHT_DEPTH, [
    [0.2, css(WHITE)],
    [0.36, css(tint)],
    [0.52, css(tint)],
    [1, css(WHITE)],
  ]);
  pen.fillRect(box.left, -SKY_HEIGHT, box.right - box.left, SKY_HEIGHT + SKYLIGHT_DEPTH);
}
