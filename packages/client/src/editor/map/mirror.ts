import type { MapColony } from "@formicary/protocol/colony";
import type { Spot } from "../../stage/stage.ts";
import type { Size } from "./space.ts";
import type { Span } from "./spans.ts";

export interface Flip {
  x: boolean;
  y: boolean;
}

export const UNFLIPPED: Flip = { x: false, y: false };
const ACROSS: Flip = { x: true, y: false };
const DOWN: Flip = { x: false, y: true };
const ROUND: Flip = { x: true, y: true };

export interface Mirror {
  name: string;
  flips: readonly Flip[];
  /** What it divides the surface into: the part that comes first in reading order, then one for each flip. */
  parts: readonly string[];
}

export const MIRRORS = {
  none: { name: "No mirror", flips: [], parts: [] },
  across: { name: "Left and right", flips: [ACROSS], parts: ["left half", "right half"] },
  down: { name: "Top and bottom", flips: [DOWN], parts: ["top half", "bottom half"] },
  turn: { name: "Half turn", flips: [ROUND], parts: ["top half", "bottom half"] },
  quarters: {
    name: "Quarters",
    flips: [ACROSS, DOWN, ROUND],
    parts: ["top left", "top right", "bottom left", "bottom right"],
  },
} as const satisfies Record<string, Mirror>;

export function flipped({ x, y }: Spot, flip: Flip, { width, height }: Size): Spot {
  return { x: flip.x ? width - 1 - x : x, y: flip.y ? height - 1 - y : y };
}

/** The spans, and their images. */
export function mirroredSpans(spans: readonly Span[], { flips }: Mirror, { width, height }: Size): Span[] {
  return [UNFLIPPED, ...flips].flatMap((flip) =>
    spans.map(({ y, from, to }) => ({
      y: flip.y ? height - 1 - y : y,
      from: flip.x ? width - 1 - to : from,
      to: flip.x ? width - 1 - from : to,
    })),
  );
}

/** Further entrances open to the left or right of the first, so a nest that has any is flipped as well. */
export function flippedColony(colony: MapColony, flip: Flip, surface: Size): MapColony {
  const { nest } = colony;
  const image = { ...colony, ...flipped(colony, flip, surface) };
  const doors = entrancesOf(colony);
  if (!flip.x || !nest.rows || doors.length < 2) return image;
  const comesFirst = doors.findLast(({ y }) => y === doors[0].y) ?? doors[0];
  const over = <Thing extends Spot>(thing: Thing): Thing => ({
    ...thing,
    x: Math.max(0, nest.width - 1 - thing.x),
  });
  return {
    ...image,
    x: Math.max(0, image.x - (comesFirst.x - doors[0].x)),
    nest: {
      ...nest,
      rows: nest.rows.map((row) => [...row].reverse().join("")),
      buried: nest.buried.map(over),
      stores: nest.stores.map(over),
    },
  };
}

/** Cells of the nest, in reading order. */
export function entrancesOf({ nest: { rows, width } }: MapColony): Spot[] {
  if (!rows) return [{ x: width >> 1, y: 0 }];
  const doors: Spot[] = [];
  rows.forEach((row, y) => {
    for (let x = row.indexOf("E"); x >= 0; x = row.indexOf("E", x + 1)) doors.push({ x, y });
  });
  return doors;
}
