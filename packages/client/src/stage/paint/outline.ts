import type { Spot } from "../stage.ts";

/** Right, down, left, up: the way each side of a cell runs when the cell is walked round clockwise. */
const WAYS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;

const nameOf = (x: number, y: number): number => (y + 1024) * 4096 + x + 1024;

/** The rounded loops round a set of whole cells, and round its holes. Cells that meet at a corner are joined. */
export function loopsRound(cells: readonly Spot[]): Spot[][] {
  const members = new Set(cells.map(({ x, y }) => nameOf(x, y)));
  const walked = new Set<number>();
  const loops: Spot[][] = [];
  for (const cell of cells) {
    if (members.has(nameOf(cell.x, cell.y - 1)) || walked.has(nameOf(cell.x, cell.y))) continue;
    const loop: Spot[] = [];
    let { x, y } = cell;
    let way = 0;
    do {
      const [aheadX, aheadY] = WAYS[way];
      const [outX, outY] = WAYS[(way + 3) % 4];
      if (way === 0) walked.add(nameOf(x, y));
      loop.push({ x: x + 0.5 + outX * 0.6, y: y + 0.5 + outY * 0.6 });
      if (members.has(nameOf(x + aheadX + outX, y + aheadY + outY))) {
        x += aheadX + outX;
        y += aheadY + outY;
        way = (way + 3) % 4;
      } else if (members.has(nameOf(x + aheadX, y + aheadY))) {
        x += aheadX;
        y += aheadY;
      } else {
        way = (way + 1) % 4;
      }
    } while (x !== cell.x || y !== cell.y || way !== 0);
    // Smoothing shrinks a loop, and a short one has little to spare.
    loops.push(loop.length > 12 ? smoothed(smoothed(loop)) : loop);
  }
  return loops;
}

function smoothed(loop: Spot[]): Spot[] {
  return loop.map(({ x, y }, place) => {
    const before = loop[(place + loop.length - 1) % loop.length];
    const after = loop[(place + 1) % loop.length];
    return { x: (before.x + x * 2 + after.x) / 4, y: (before.y + y * 2 + after.y) / 4 };
  });
}

/** A closed curve that leans towards each corner of each loop. */
export function curveThrough(loops: readonly Spot[][]): Path2D {
  const path = new Path2D();
  for (const loop of loops) {
    const last = loop[loop.length - 1];
    path.moveTo((last.x + loop[0].x) / 2, (last.y + loop[0].y) / 2);
    loop.forEach(({ x, y }, place) => {
      const next = loop[(place + 1) % loop.length];
      path.quadraticCurveTo(x, y, (x + next.x) / 2, (y + next.y) / 2);
    });
    path.closePath();
  }
  return path;
}
