// What is drawn over a map to help in making it.
import type { Shot } from "../../stage/layer.ts";
import { ramp, TURN } from "../../stage/paint/blend.ts";
import type { Spot } from "../../stage/stage.ts";
import { MIRRORS, mirroredSpans } from "../map/mirror.ts";
import { nearestInside, sizeOf } from "../map/space.ts";
import { dabSpans } from "../map/spans.ts";
import { listOf, twinsOf } from "../map/things.ts";
import { reachOf } from "../state/strokes.ts";
import type { Scene } from "./scene.ts";

const HONEY = "#f0b24b";
const ERROR = "#ff5a3c";

/** Light on dark, so that it shows on any ground. */
function outline({ pen, camera }: Shot, colour: string, pixels = 1.5): void {
  for (const [style, width] of [
    ["#140c06a0", pixels + 2],
    [colour, pixels],
  ] as const) {
    Object.assign(pen, { strokeStyle: style, lineWidth: width / camera.scale });
    pen.stroke();
  }
}

function ring(shot: Shot, { x, y }: Spot, radius: number): void {
  shot.pen.beginPath();
  shot.pen.arc(x + 0.5, y + 0.5, Math.max(radius, 11 / shot.camera.scale), 0, TURN);
}

/** Shades what is past the edge. The earth round a nest still shows, and so does the sky. */
export function drawEdge({ pen, box, camera }: Shot, { map, space, plain }: Scene): void {
  const { width, height } = sizeOf(map, space);
  const seeThrough = space !== "surface" && !plain;
  const top = seeThrough ? box.top - 1 : 0;
  pen.beginPath();
  pen.rect(box.left - 1, box.top - 1, box.right - box.left + 2, box.bottom - box.top + 2);
  pen.rect(0, Math.min(0, top), width, height - Math.min(0, top));
  pen.fillStyle = seeThrough ? "#120e0ab0" : "#120e0a";
  pen.fill("evenodd");
  Object.assign(pen, { strokeStyle: "#fff0dc30", lineWidth: 1 / camera.scale });
  pen.strokeRect(0, 0, width, height);
}

/** The lines between cells fade in as there comes to be room for them. */
export function drawGrid({ pen, box, camera, density }: Shot, { map, space, plain }: Scene): void {
  const strength = plain ? ramp(camera.scale, 4, 10) * 0.22 : ramp(camera.scale, 12, 26) * 0.14;
  if (strength === 0) return;
  const { width, height } = sizeOf(map, space);
  const [left, right] = [Math.max(0, Math.floor(box.left)), Math.min(width, box.right)];
  const [top, bottom] = [Math.max(0, Math.floor(box.top)), Math.min(height, box.bottom)];
  Object.assign(pen, { fillStyle: "#140c06", globalAlpha: strength });
  for (let x = left; x <= right; x++) pen.fillRect(x, top, 1 / density, bottom - top);
  for (let y = top; y <= bottom; y++) pen.fillRect(left, y, right - left, 1 / density);
}

export function drawMirror(shot: Shot, { map, space, mirror }: Scene): void {
  if (space !== "surface" || mirror === MIRRORS.none) return;
  const { pen, camera } = shot;
  const { width, height } = map.surface;
  pen.beginPath();
  if (mirror === MIRRORS.turn) ring(shot, { x: (width - 1) / 2, y: (height - 1) / 2 }, 0);
  if (mirror.flips.some(({ x, y }) => x && !y)) {
    pen.moveTo(width / 2, 0);
    pen.lineTo(width / 2, height);
  }
  if (mirror.flips.some(({ y }) => y)) {
    pen.moveTo(0, height / 2);
    pen.lineTo(width, height / 2);
  }
  pen.setLineDash([7 / camera.scale, 6 / camera.scale]);
  outline(shot, "#fff0dc", 2);
}

export function drawSelection(shot: Shot, { map, selected, mirror }: Scene): void {
  const list = selected ? listOf(map, selected) : [];
  if (!selected || !list[selected.place]) return;
  for (const place of [selected.place, ...twinsOf(map, selected, mirror).keys()]) {
    ring(shot, list[place], reachOf(selected.sort, list[place]) + 0.3);
    outline(shot, "#ffffff", 2);
    shot.pen.setLineDash([5 / shot.camera.scale, 5 / shot.camera.scale]);
  }
}

/** A pin for each, standing on its cell: round for an error, and pointed for a warning. */
export function drawProblems(shot: Shot, { map, space, problems }: Scene): void {
  const { pen, camera } = shot;
  for (const [list, colour] of [
    [problems.warnings, HONEY],
    [problems.errors, ERROR],
  ] as const) {
    for (const { cell } of list) {
      if (!cell || (cell.nest ?? "surface") !== space) continue;
      const { x, y } = nearestInside(sizeOf(map, space), cell);
      pen.beginPath();
      pen.rect(x, y, 1, 1);
      outline(shot, colour, 2);
      pen.save();
      pen.translate(x + 0.5, y);
      pen.scale(1 / camera.scale, 1 / camera.scale);
      const pin = new Path2D(colour === ERROR ? "M0-2-7-12a10 10 0 1 1 14 0z" : "M0-2-11-19 0-31 11-19z");
      Object.assign(pen, { fillStyle: colour, strokeStyle: "#140c06", lineWidth: 1.5 });
      pen.fill(pin);
      pen.stroke(pin);
      pen.fillStyle = "#140c06";
      pen.fill(new Path2D("M-1.25-25h2.5v7h-2.5zM-1.25-16h2.5v2.5h-2.5z"));
      pen.restore();
    }
  }
}

/** The very cells that the tool would touch, and their images. */
export function drawCursor(shot: Shot, { map, space, mirror, cursor, cursorSize }: Scene): void {
  if (!cursor) return;
  const { pen } = shot;
  const dab = dabSpans(cursor, cursorSize);
  const all = space === "surface" ? mirroredSpans(dab, mirror, map.surface) : dab;
  for (let first = 0; first < all.length; first += dab.length) {
    const spans = all.slice(first, first + dab.length).sort((one, other) => one.y - other.y);
    pen.beginPath();
    for (const { y, to } of spans) for (const down of [0, 1]) pen.lineTo(to + 1, y + down);
    for (const { y, from } of spans.reverse()) for (const down of [1, 0]) pen.lineTo(from, y + down);
    pen.closePath();
    outline(shot, "#ffffff");
    pen.globalAlpha = 0.55;
  }
}
