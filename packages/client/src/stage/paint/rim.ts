import type { Spot } from "../stage.ts";
import { TURN } from "./blend.ts";

/** Part of the circle round a spot, between two angles. */
interface Arc extends Spot {
  from: number;
  to: number;
}

const squareOf = (x: number, y: number, side: number): number =>
  Math.floor(y / side) * 65536 + Math.floor(x / side);

/** The outline of equal discs that run together: of each one's circle, the parts that no other covers. */
export function rimRound(spots: readonly Spot[], radius: number): Arc[] {
  // Discs that all but coincide count as one, which bounds the work in a heap.
  const discs = [...new Map(spots.map((spot) => [squareOf(spot.x, spot.y, radius / 3), spot])).values()];
  const span = radius * 2;
  const squares = new Map<number, Spot[]>();
  for (const disc of discs) {
    const square = squareOf(disc.x, disc.y, span);
    squares.set(square, [...(squares.get(square) ?? []), disc]);
  }
  return discs.flatMap((disc) => {
    const covered: [number, number][] = [];
    for (let near = 0; near < 9; near++) {
      const square = squareOf(
        disc.x + ((near % 3) - 1) * span,
        disc.y + (Math.floor(near / 3) - 1) * span,
        span,
      );
      for (const other of squares.get(square) ?? []) {
        const distance = Math.hypot(other.x - disc.x, other.y - disc.y);
        if (other === disc || distance >= span) continue;
        const half = Math.acos(distance / span);
        const from = (Math.atan2(other.y - disc.y, other.x - disc.x) - half + TURN) % TURN;
        covered.push([from, from + half * 2], [from - TURN, from + half * 2 - TURN]);
      }
    }
    return gapsBetween(covered).map(([from, to]) => ({ x: disc.x, y: disc.y, from, to }));
  });
}

function gapsBetween(covered: [number, number][]): [number, number][] {
  const gaps: [number, number][] = [];
  let reached = 0;
  for (const [from, to] of covered.sort((a, b) => a[0] - b[0])) {
    if (from > reached) gaps.push([reached, from]);
    reached = Math.max(reached, to);
  }
  if (reached < TURN) gaps.push([reached, TURN]);
  return gaps;
}
