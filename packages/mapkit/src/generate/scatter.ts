import { below, between, type Point, squaredDistance } from "@formicary/engine";
import type { Land } from "./land.ts";

/** A round piece of the map that is spoken for. */
export interface Plot extends Point {
  radius: number;
}

/** One kind of feature. There is one for each `cellsEach` of the map, as far as they fit. */
interface Scattering {
  cellsEach: number;
  least: number;
  most: number;
}

const TRIES = 12;

export function plotsAt(points: readonly Point[], radius: number): Plot[] {
  return points.map((point) => ({ ...point, radius }));
}

/** Finds plots that are clear of those `taken`, in one part of the symmetry. They are taken in every part. */
export function scatter(land: Land, taken: Plot[], { cellsEach, least, most }: Scattering): Plot[] {
  const { random, width, height, layout } = land;
  const wanted = Math.ceil((width * height) / cellsEach / layout.symmetry.parts);
  const plots: Plot[] = [];
  for (let tries = wanted * TRIES; tries > 0 && plots.length < wanted; tries--) {
    const plot = { x: below(random, width), y: below(random, height), radius: between(random, least, most) };
    const isClear = (other: Plot): boolean => {
      const apart = plot.radius + other.radius + 2;
      return squaredDistance(plot, other) > apart * apart;
    };
    if (!taken.every(isClear)) continue;
    plots.push(plot);
    taken.push(...plotsAt(layout.symmetry.images(plot), plot.radius));
  }
  return plots;
}
