import type { ColonyMap } from "@formicary/protocol/colony";
import type { Spot } from "../../stage/stage.ts";
import { sketchNest } from "./nest-sketch.ts";

/** The surface, or the nest of the colony with this number. */
export type Space = "surface" | number;

export interface Size {
  width: number;
  height: number;
}

export function sizeOf(map: ColonyMap, space: Space): Size {
  return space === "surface" ? map.surface : map.colonies[space].nest;
}

export function isInside({ width, height }: Size, { x, y }: Spot): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}

export function nearestInside({ width, height }: Size, { x, y }: Spot): Spot {
  return { x: Math.max(0, Math.min(width - 1, x)), y: Math.max(0, Math.min(height - 1, y)) };
}

/** What a space is made of, whether or not the map draws it. */
export function rowsOf(map: ColonyMap, space: Space): string[] {
  if (space !== "surface") return map.colonies[space].nest.rows ?? sketchNest(map.colonies[space], map.rules);
  const { rows, width, height } = map.surface;
  return rows ?? Array(height).fill(".".repeat(width));
}

export function withSurfaceRows(map: ColonyMap, rows: string[]): ColonyMap {
  return { ...map, surface: { width: rows[0].length, height: rows.length, rows, food: map.surface.food } };
}
