import type { Point } from "./grid.ts";
import { scramble } from "./random.ts";

/** A value from 0 to 255 that drifts smoothly, with features about `scale` cells across. */
export function drift(seed: number, x: number, y: number, scale: number): number {
  const [column, row] = [Math.floor(x / scale), Math.floor(y / scale)];
  const [across, down] = [x - column * scale, y - row * scale];
  const corner = (right: number, lower: number): number =>
    scramble(scramble(seed, column + right), row + lower) & 255;
  const upper = corner(0, 0) * (scale - across) + corner(1, 0) * across;
  const lower = corner(0, 1) * (scale - across) + corner(1, 1) * across;
  return Math.floor((upper * (scale - down) + lower * down) / (scale * scale));
}

/** A lens of exactly `cells` cells, wider than it is tall, with a lumpy edge. Nearest the middle first. */
export function lens(centre: Point, cells: number, seed: number): Point[] {
  const shape: Point[] = [];
  const rim: Point[] = [];
  const remoteness: number[] = [];
  const seen = new Set<number>();
  const reach = (x: number, y: number): void => {
    const [dx, dy] = [x - centre.x, y - centre.y];
    const place = dy * (2 * cells + 1) + dx;
    if (seen.has(place)) return;
    seen.add(place);
    rim.push({ x, y });
    // Floors are flatter than roofs.
    remoteness.push((dx * dx + dy * dy * (dy > 0 ? 7 : 5)) * (420 + drift(seed, x, y, 4)));
  };
  reach(centre.x, centre.y);
  while (shape.length < cells) {
    const nearest = remoteness.indexOf(Math.min(...remoteness));
    remoteness.splice(nearest, 1);
    const [{ x, y }] = rim.splice(nearest, 1);
    shape.push({ x, y });
    reach(x + 1, y);
    reach(x - 1, y);
    reach(x, y + 1);
    reach(x, y - 1);
  }
  return shape;
}

/** A passage two cells wide that wanders between its ends. Its cells touch side to side, and may repeat. */
export function burrow(from: Point, to: Point, seed: number): Point[] {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const steep = Math.abs(dy) >= Math.abs(dx);
  const length = Math.max(Math.abs(dx), Math.abs(dy), 1);
  const cells: Point[] = [];
  const at = { ...from };
  const widen = (): number =>
    cells.push({ ...at }, steep ? { x: at.x + 1, y: at.y } : { x: at.x, y: at.y + 1 });
  widen();
  for (let along = 1; along <= length; along++) {
    const freedom = Math.min(along - 1, length - along, 4);
    const sway = Math.round((Math.max(0, freedom) * (drift(seed, along, 0, 6) - 128)) / 230);
    const x = from.x + Math.round((dx * along) / length) + (steep ? sway : 0);
    const y = from.y + Math.round((dy * along) / length) + (steep ? 0 : sway);
    while (at.x !== x || at.y !== y) {
      if (at.y !== y && (steep || at.x === x)) at.y += Math.sign(y - at.y);
      else at.x += Math.sign(x - at.x);
      widen();
    }
  }
  return cells;
}
