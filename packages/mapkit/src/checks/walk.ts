import type { Cell, Size } from "@formicary/engine";
import { isOpen } from "@formicary/protocol/colony";

/** What a straight step and a diagonal one cost an ant, in strides. */
export const STRAIGHT = 12;
export const DIAGONAL = 17;

const STEP_LENGTHS = [STRAIGHT, DIAGONAL];
const NOWHERE = 2 ** 29;
const OPEN = Array.from({ length: 256 }, (_, ground) => isOpen(ground));

/** The shortest ways out from some starts. Each column says something only of the cells in `reached`. */
export interface Walk {
  /** Nearest first. */
  reached: Cell[];
  strides: Uint32Array;
  /** The place in the list of the nearest start, counted from 1. It is 0 where nobody has come. */
  comer: Uint8Array;
  /** 1 where two starts are equally near. */
  tied: Uint8Array;
}

/** Walks as ants do, to eight neighbours and never across a corner, for up to `reach` cells from each start. */
export function walkFrom(
  { width, ground }: Size & { ground: Uint8Array },
  starts: readonly (readonly Cell[])[],
  reach = Number.POSITIVE_INFINITY,
): Walk {
  const strides = new Uint32Array(ground.length);
  const [comer, tied, done] = [0, 1, 2].map(() => new Uint8Array(ground.length));
  const reached: Cell[] = [];
  const farthest = Math.min(NOWHERE, reach * STRAIGHT);
  // With a queue for each length of step, both stay in order and no heap is needed.
  const queues = [starts.flat(), []];
  const heads = [0, 0];
  starts.forEach((cells, place) => {
    for (const cell of cells) comer[cell] = place + 1;
  });

  const nextIn = (queue: number): number => {
    const cells = queues[queue];
    while (heads[queue] < cells.length && done[cells[heads[queue]]]) heads[queue]++;
    return heads[queue] < cells.length ? strides[cells[heads[queue]]] : NOWHERE;
  };
  const step = (from: Cell, by: number, queue: number): void => {
    const next = (from + by) as Cell;
    const far = strides[from] + STEP_LENGTHS[queue];
    if (done[next] || far > farthest || !OPEN[ground[next]]) return;
    if (comer[next] === 0 || far < strides[next]) {
      strides[next] = far;
      comer[next] = comer[from];
      tied[next] = tied[from];
      queues[queue].push(next);
    } else if (far === strides[next] && (tied[from] || comer[next] !== comer[from])) {
      tied[next] = 1;
    }
  };
  for (;;) {
    const straight = nextIn(0);
    const diagonal = nextIn(1);
    if (straight === NOWHERE && diagonal === NOWHERE) break;
    const cell = straight <= diagonal ? queues[0][heads[0]] : queues[1][heads[1]];
    done[cell] = 1;
    reached.push(cell);
    const x = cell % width;
    const east = x + 1 < width && OPEN[ground[cell + 1]];
    const south = cell + width < ground.length && OPEN[ground[cell + width]];
    const west = x > 0 && OPEN[ground[cell - 1]];
    const north = cell >= width && OPEN[ground[cell - width]];
    if (east) step(cell, 1, 0);
    if (south) step(cell, width, 0);
    if (west) step(cell, -1, 0);
    if (north) step(cell, -width, 0);
    if (south && east) step(cell, width + 1, 1);
    if (south && west) step(cell, width - 1, 1);
    if (north && west) step(cell, -width - 1, 1);
    if (north && east) step(cell, -width + 1, 1);
  }
  return { reached, strides, comer, tied };
}
