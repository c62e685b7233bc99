import type { Point } from "@formicary/engine";
import { Ground } from "@formicary/protocol/colony";
import type { Land } from "../land.ts";

/** A corridor that a maze may have, between two junctions. Those of one `kind` lie alike for different starts. */
export interface Passage {
  from: number;
  to: number;
  kind: number;
  /** Up to 1000. The higher, the likelier it is to stay a wall. */
  reluctance: number;
}

export interface Lattice {
  junctions: Point[];
  passages: Passage[];
  carve(passage: Passage): void;
  room(centre: Point, radius: number, ground: Ground): void;
}

/** Corridors are five cells wide, which lets a trail bend and two crowds pass. */
const HALF_WIDTH = 2;
const SQUARE_PITCH = 7;
const RING_PITCH = 8;
const ARC = 10;

export function squareLattice(land: Land): Lattice {
  const [columns, rows] = [land.width, land.height].map(linesAcross);
  const junctions = rows.flatMap((y) => columns.map((x) => ({ x, y })));
  const { images } = land.layout.symmetry;
  const passage = (from: number, to: number): Passage => {
    const others = images(junctions[to]);
    const keys = images(junctions[from]).map((image, part) => {
      const ends = [land.cellOf(image), land.cellOf(others[part])];
      return Math.min(...ends) * land.ground.length + Math.max(...ends);
    });
    return { from, to, kind: Math.min(...keys), reluctance: 0 };
  };
  const passages = junctions.flatMap((_, junction) => [
    ...((junction + 1) % columns.length > 0 ? [passage(junction, junction + 1)] : []),
    ...(junction + columns.length < junctions.length ? [passage(junction, junction + columns.length)] : []),
  ]);
  const clear = (from: Point, to: Point, ground: Ground): void =>
    land.box(
      { x: from.x - HALF_WIDTH, y: from.y - HALF_WIDTH },
      { x: to.x + HALF_WIDTH, y: to.y + HALF_WIDTH },
      ground,
    );
  const nearest = (lines: number[], place: number): number =>
    lines.reduce((best, line) => (Math.abs(line - place) < Math.abs(best - place) ? line : best));
  const corner = ({ x, y }: Point, by: number): Point => ({
    x: nearest(columns, x + by),
    y: nearest(rows, y + by),
  });
  return {
    junctions,
    passages,
    carve: ({ from, to }) => clear(junctions[from], junctions[to], Ground.Earth),
    room: (centre, radius, ground) => clear(corner(centre, 1 - radius), corner(centre, radius - 1), ground),
  };
}

/** The middles of the corridors across one side, the same from either end. */
function linesAcross(side: number): number[] {
  const first = HALF_WIDTH + 1;
  const span = side - 1 - 2 * first;
  // With an odd number of gaps no corridor lies on the middle line, which an even side has no cell for.
  const gaps = (Math.floor(span / SQUARE_PITCH) - 1) | 1;
  const half = Array.from({ length: (gaps + 1) / 2 }, (_, line) => first + Math.floor((span * line) / gaps));
  return [...half, ...half.map((line) => side - 1 - line).reverse()];
}

/** Rings round the middle, with the seats on one of them, and the same number of junctions for each seat. */
export function roundLattice(land: Land): Lattice {
  const { around, radius, margin, players, middle } = land.layout;
  const junctions = [middle];
  const passages: Passage[] = [];
  const bends = new Map<Passage, Point>();
  const innermost = Math.max(RING_PITCH + 2, Math.floor(radius / 6) + 6, players * 2 - 6);
  let inner = { first: 0, count: 1 };
  let reach = radius - Math.floor((radius - innermost) / RING_PITCH) * RING_PITCH;
  const hub = reach - RING_PITCH;
  for (; reach < radius + margin - HALF_WIDTH - 1; reach += RING_PITCH) {
    // The count only ever doubles, so that the corridors between rings point at the middle.
    let count = Math.max(inner.count, players);
    while (44 * reach >= 7 * ARC * count * 1.6) count *= 2;
    const first = junctions.length;
    for (let step = 0; step < count; step++) {
      junctions.push(around(step, count, reach));
      const kind = 2 * (first + (step % (count / players)));
      const along = { from: first + step, to: first + ((step + 1) % count), kind, reluctance: 0 };
      bends.set(along, around(2 * step + 1, 2 * count, reach));
      passages.push(along);
      if ((step * inner.count) % count !== 0 && inner.count > 1) continue;
      const to = inner.first + Math.floor((step * inner.count) / count);
      passages.push({ from: first + step, to, kind: kind + 1, reluctance: 250 });
    }
    inner = { first, count };
  }
  land.blob(middle, hub + HALF_WIDTH, Ground.Grass);
  return {
    junctions,
    passages,
    carve: (passage: Passage): void => {
      const bend = bends.get(passage) ?? junctions[passage.from];
      const paint = (under: Ground): Ground => (under === Ground.Rock ? Ground.Earth : under);
      for (const end of [passage.from, passage.to]) land.stroke(junctions[end], bend, HALF_WIDTH, paint);
    },
    room: (centre, size, ground) => land.blob(centre, size, ground),
  };
}
