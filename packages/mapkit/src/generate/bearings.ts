import type { Point } from "@formicary/engine";
import { DIAGONAL, STRAIGHT } from "../checks/walk.ts";

/** Bearings run clockwise from east. Every count of players divides a whole turn. */
export const TURN = 2 * 720_720;
/** The sine of a quarter turn. */
export const UNIT = 4096;

/** Bhaskara's fraction, within a six-hundredth. `Math.sin` may differ from one engine to the next. */
export function sine(bearing: number): number {
  const half = TURN / 2;
  const within = ((bearing % TURN) + TURN) % TURN;
  const arch = (within % half) * (half - (within % half));
  return (within < half ? 1 : -1) * Math.round((UNIT * 16 * arch) / (5 * half * half - 4 * arch));
}

export function cosine(bearing: number): number {
  return sine(bearing + TURN / 4);
}

export function ahead({ x, y }: Point, bearing: number, cells: number): Point {
  return {
    x: x + Math.round((cosine(bearing) * cells) / UNIT),
    y: y + Math.round((sine(bearing) * cells) / UNIT),
  };
}

/** How far an ant walks from one point to the other over open ground, in cells. */
export function paces(from: Point, to: Point): number {
  const [across, down] = [Math.abs(from.x - to.x), Math.abs(from.y - to.y)];
  const strides = STRAIGHT * Math.max(across, down) + (DIAGONAL - STRAIGHT) * Math.min(across, down);
  return Math.round(strides / STRAIGHT);
}

export function percentOf(amount: number, percent: number): number {
  return Math.round((amount * percent) / 100);
}
