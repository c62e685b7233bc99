import type { Point, Size } from "@formicary/engine";
import { LIMITS } from "@formicary/protocol";
import { fieldsOf, pointShape } from "../file/shapes.ts";
import type { MapObject } from "../objects.ts";
import type { Grid } from "./grid.ts";

/** An object's shape, measured in cells. */
export interface Figure {
  middle: Point;
  /** The corners of its area, if it has one. */
  outline: Point[];
  /** A path that it covers however thin it is, so that a narrow wall has no gaps. */
  line: Point[];
}

/** Corners to a quarter turn, by the root of a curve's width in cells. It is then out by 1/200 of a cell. */
const CORNERS_BY_ROOT = 5.6;

/** `offset` is that of the object's layer, in pixels. */
export function figureOf(object: MapObject, offset: Point, grid: Grid): Figure {
  const origin = grid.screenOf(object);
  const angle = ((object.rotation ?? 0) * Math.PI) / 180;
  const [sine, cosine] = [Math.sin(angle), Math.cos(angle)];
  const placed = (point: Point): Point => {
    // A tile's picture stands upright even on an isometric map.
    const { x, y } = object.tile ? point : grid.screenOf(point);
    return grid.cellsOf({
      x: offset.x + origin.x + x * cosine - y * sine,
      y: offset.y + origin.y + x * sine + y * cosine,
    });
  };
  const { middle, outline, line } = pixelsOf(object, grid);
  return { middle: placed(middle), outline: outline.map(placed), line: line.map(placed) };
}

/** In pixels from the object's position, before it is turned. */
function pixelsOf(object: MapObject, grid: Grid): Figure {
  if (object.tile) return tileFigure(object, grid);
  const key = object.polygon ? "polygon" : "polyline";
  const points = object[key]?.map((point, place) =>
    fieldsOf(pointShape, point, [...object.path, key, place]),
  );
  if (points?.length) {
    const middle = middleOf(points);
    return key === "polygon" ? { middle, outline: points, line: [] } : { middle, outline: [], line: points };
  }
  const { width = 0, height = 0 } = object.point ? {} : object;
  const middle = { x: width / 2, y: height / 2 };
  const size = { width: Math.abs(width), height: Math.abs(height) };
  const line = spineOf(middle, size, grid);
  if (object.ellipse) return { middle, outline: rounded(middle, size, size, grid), line };
  if (!object.capsule) return { middle, outline: box(middle, size), line };
  const across = Math.min(size.width, size.height);
  return { middle, outline: rounded(middle, size, { width: across, height: across }, grid), line };
}

/** A tile object hangs from its bottom left, or on an isometric map its bottom, unless its tileset says otherwise. */
function tileFigure({ tile, ...object }: MapObject, grid: Grid): Figure {
  const tileset = tile?.tileset?.content;
  const width = Math.abs(object.width || tileset?.tilewidth || grid.tileWidth);
  const height = Math.abs(object.height || tileset?.tileheight || grid.tileHeight);
  const stated = tileset?.objectalignment ?? "unspecified";
  const standard = grid.isIsometric ? "bottom" : "bottomleft";
  const anchor = stated === "unspecified" ? standard : stated;
  const side = (first: string, last: string): number =>
    (+anchor.includes(first) - +anchor.includes(last)) / 2;
  const middle = { x: side("left", "right") * width, y: side("top", "bottom") * height };
  if (!grid.isIsometric) {
    return {
      middle,
      outline: box(middle, { width, height }),
      line: spineOf(middle, { width, height }, grid),
    };
  }
  // Seen from the side, a picture's height is not ground. It stands on the cell at its foot.
  const foot = { x: middle.x, y: middle.y + Math.max(0, height - grid.tileHeight) / 2 };
  return { middle: foot, outline: [], line: [] };
}

function box({ x, y }: Point, { width, height }: Size): Point[] {
  const [left, right, top, bottom] = [x - width / 2, x + width / 2, y - height / 2, y + height / 2];
  return [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
}

/** A box whose corners are quarters of an ellipse of the size `curve`. */
function rounded(middle: Point, size: Size, curve: Size, grid: Grid): Point[] {
  const cells = Math.max(curve.width, curve.height) / Math.min(grid.tileWidth, grid.tileHeight);
  const corners = 4 * Math.ceil(CORNERS_BY_ROOT * Math.sqrt(Math.min(cells + 1, LIMITS.surfaceSide)));
  return Array.from({ length: corners }, (_, corner) => {
    const angle = ((corner + 0.5) * 2 * Math.PI) / corners;
    const [cosine, sine] = [Math.cos(angle), Math.sin(angle)];
    return {
      x: middle.x + (Math.sign(cosine) * (size.width - curve.width) + cosine * curve.width) / 2,
      y: middle.y + (Math.sign(sine) * (size.height - curve.height) + sine * curve.height) / 2,
    };
  });
}

/** The long axis of a box that is thinner than a cell, to half a cell from each end. */
function spineOf({ x, y }: Point, { width, height }: Size, grid: Grid): Point[] {
  const cellWidth = grid.isIsometric ? grid.tileHeight : grid.tileWidth;
  if (width >= cellWidth && height >= grid.tileHeight) return [];
  const across = Math.max(0, width - cellWidth) / 2;
  const down = Math.max(0, height - grid.tileHeight) / 2;
  return [
    { x: x - across, y: y - down },
    { x: x + across, y: y + down },
  ];
}

function middleOf(points: Point[]): Point {
  const halfway = (axis: "x" | "y"): number => {
    const least = points.reduce((best, point) => Math.min(best, point[axis]), Number.POSITIVE_INFINITY);
    const most = points.reduce((best, point) => Math.max(best, point[axis]), Number.NEGATIVE_INFINITY);
    return (least + most) / 2;
  };
  return { x: halfway("x"), y: halfway("y") };
}
