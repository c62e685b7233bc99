import type { Grid } from "@formicary/protocol";
import { isOpen } from "@formicary/protocol/colony";
import { clamp } from "../paint/blend.ts";
import { noise } from "../paint/noise.ts";
import { cellAt } from "../paint/patch.ts";
import type { Spot } from "../stage.ts";

/*
 * The shortest ways over a grid are dead straight, which would give the grid away. So ants and their
 * trails are drawn up to a cell or so aside, by an amount that belongs to the place.
 */
export const meanderAcross = (x: number, y: number): number => noise(x / 13 + 70, y / 6.5) * 1.3;
export const meanderDown = (x: number, y: number): number => noise(x / 6.5, y / 13 + 140) * 1.3;

/** Gives `drawnMiddleOf`, and remembers it: half of a great colony takes a step in every frame. */
export function middlesOf(ground: Grid): (x: number, y: number) => Spot {
  const middles = new Float32Array(ground.cells.length * 2);
  return (x, y) => {
    const at = (y * ground.width + x) * 2;
    if (middles[at] === 0) {
      const middle = drawnMiddleOf(ground, x, y);
      middles[at] = middle.x;
      middles[at + 1] = middle.y;
    }
    return { x: middles[at], y: middles[at + 1] };
  };
}

function drawnMiddleOf(ground: Grid, x: number, y: number): Spot {
  if (!hasRoomToMeander(ground, x, y)) return { x: x + 0.5, y: y + 0.5 };
  return {
    x: clamp(x + meanderAcross(x, y), 0, ground.width - 1) + 0.5,
    y: clamp(y + meanderDown(x, y), 0, ground.height - 1) + 0.5,
  };
}

/** Beside rock or water an ant keeps to her cell. */
function hasRoomToMeander(ground: Grid, x: number, y: number): boolean {
  for (let down = -1; down <= 1; down++) {
    for (let across = -1; across <= 1; across++) {
      if (!isOpen(cellAt(ground, x + across, y + down))) return false;
    }
  }
  return true;
}
