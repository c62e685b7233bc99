import { type Cell, DX, DY, type Size } from "@formicary/engine";
import { isOpen } from "@formicary/protocol/colony";

/** What a straight step and a diagonal one cost an ant, in strides. */
export const STRAIGHT = 12;
export const DIAGONAL = 17;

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
  { width, height, ground }: Size & { ground: Uint8Array },
  starts: readonly (readonly Cell[])[],
  reach = Number.POSITIVE_INFINITY,
): Walk {
  const strides = new Uint32Array(ground.length);
  const [comer, tied, done] = [0, 1, 2].map(() => new Uint8Array(ground.length));
  const reached: Cell[] = [];
  // With a queue for each length of step, both stay in order and no heap is needed.
  const queues = [starts.flat(), []];
  const heads = [0, 0];
  starts.forEach((cells, place) => {
    for (const cell of cells) comer[cell] = place + 1;
  });

  const nextIn = (queue: number): number => {
    while (heads[queue] < queues[queue].length && done[queues[queue][heads[queue]]]) heads[queue]++;
    return heads[queue] < queues[queue].length ? strides[queues[queue][heads[queue]]] : 2 ** 30;
  };
  while (Math.min(nextIn(0), nextIn(1)) < 2 ** 30) {
    const cell = nextIn(0) <= nextIn(1) ? queues[0][heads[0]] : queues[1][heads[1]];
    done[cell] = 1;
    reached.push(cell);
    const x = cell % width;
    const y = (cell - x) / width;
    for (let direction = 0; direction < 8; direction++) {
      const dx = DX[direction];
      const dy = DY[direction];
      if (x + dx < 0 || x + dx >= width || y + dy < 0 || y + dy >= height) continue;
      const next = (cell + dy * width + dx) as Cell;
      if (done[next] || !isOpen(ground[next])) continue;
      if (!isOpen(ground[cell + dx]) || !isOpen(ground[cell + dy * width])) continue;
      const far = strides[cell] + (direction & 1 ? DIAGONAL : STRAIGHT);
      if (far > reach * STRAIGHT) continue;
      if (comer[next] === 0 || far < strides[next]) {
        strides[next] = far;
        comer[next] = comer[cell];
        tied[next] = tied[cell];
        queues[direction & 1].push(next);
      } else if (far === strides[next] && (tied[cell] || comer[next] !== comer[cell])) {
        tied[next] = 1;
      }
    }
  }
  return { reached, strides, comer, tied };
}
