import { TURN } from "./blend.ts";

export type Pen = CanvasRenderingContext2D;

export function penOf(canvas: HTMLCanvasElement, alpha = true): Pen {
  const pen = canvas.getContext("2d", { alpha });
  if (!pen) throw new Error("This browser cannot draw on a canvas.");
  return pen;
}

/** A pen on a new canvas that is not in the page. */
export function blankPen(width: number, height: number, alpha = true): Pen {
  return penOf(Object.assign(document.createElement("canvas"), { width, height }), alpha);
}

/** The same, for a picture whose pixels will be read, which is slow from a GPU. */
export function readablePen(width: number, height: number): Pen {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  // A canvas keeps the settings that it was first asked for.
  canvas.getContext("2d", { willReadFrequently: true });
  return penOf(canvas);
}

export function fillOval(
  pen: Pen,
  fill: string | CanvasGradient,
  x: number,
  y: number,
  long: number,
  wide: number,
  angle = 0,
): void {
  pen.fillStyle = fill;
  pen.beginPath();
  pen.ellipse(x, y, long, wide, angle, 0, TURN);
  pen.fill();
}

/** Colours by how far along a gradient they lie, from 0 to 1. */
type Stops = readonly (readonly [number, string])[];

function withStops(gradient: CanvasGradient, stops: Stops): CanvasGradient {
  for (const [along, colour] of stops) gradient.addColorStop(along, colour);
  return gradient;
}

export function glow(pen: Pen, x: number, y: number, radius: number, stops: Stops): CanvasGradient {
  return withStops(pen.createRadialGradient(x, y, 0, x, y, radius), stops);
}

export function fall(pen: Pen, top: number, bottom: number, stops: Stops): CanvasGradient {
  return withStops(pen.createLinearGradient(0, top, 0, bottom), stops);
}
