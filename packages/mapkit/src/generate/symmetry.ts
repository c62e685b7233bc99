import type { Point, Size } from "@formicary/engine";

/** The ways in which a map is to look the same. */
export interface Symmetry {
  /** How many alike parts the map has. */
  readonly parts: number;
  readonly isMirrored: boolean;
  /** Where a point lies in each part, going clockwise from its own. */
  images(point: Point): Point[];
}

/** The most that a grid of this size allows for so many starts. */
export function symmetryFor(players: number, { width, height }: Size): Symmetry {
  const half = ({ x, y }: Point): Point => ({ x: width - 1 - x, y: height - 1 - y });
  const quarter = ({ x, y }: Point): Point => ({ x: width - 1 - y, y: x });
  const withHalves = (points: Point[]): Point[] => [...points, ...points.map(half)];
  const withQuarters = (points: Point[]): Point[] => withHalves([...points, ...points.map(quarter)]);

  if (width === height && players === 8)
    return {
      parts: 8,
      isMirrored: true,
      images: ({ x, y }) =>
        withQuarters([
          { x, y },
          { x: y, y: x },
        ]),
    };
  if (width === height && players % 4 === 0)
    return { parts: 4, isMirrored: false, images: (point) => withQuarters([point]) };
  if (players === 4)
    return {
      parts: 4,
      isMirrored: true,
      images: ({ x, y }) =>
        withHalves([
          { x, y },
          { x: width - 1 - x, y },
        ]),
    };
  if (players % 2 === 0) return { parts: 2, isMirrored: false, images: (point) => withHalves([point]) };
  return { parts: 1, isMirrored: false, images: (point) => [point] };
}
