import {
  BRICK_COLOURS,
  BRICK_HEIGHT,
  BRICK_WIDTH,
  type Court,
  wavesSoFar,
} from "@formicary/protocol/pillbug";
import { css, mix, type Rgb } from "../../../stage/paint/blend.ts";
import { chance } from "../../../stage/paint/noise.ts";
import { blankPen, fall, fillOval, type Pen } from "../../../stage/paint/pen.ts";

const SHAPES = 7;
const [LIGHT, DARK]: Rgb[] = [
  [255, 240, 205],
  [38, 20, 10],
];

/** A brick's colour, lightened or, below 0, darkened. */
export function tintOf(colour: number, light: number): string {
  const packed = BRICK_COLOURS[colour - 1];
  return css(
    mix([packed >> 16, (packed >> 8) & 255, packed & 255], light > 0 ? LIGHT : DARK, Math.abs(light)),
  );
}

/** Draws the wall from a few pictures of each colour, made at the size that they are shown. */
export class Bricks {
  private readonly pictures = new Map<number, HTMLCanvasElement>();
  private density = 0;

  /** `lift` is the share of a row that a wave has yet to push them down by. */
  draw(pen: Pen, court: Court, lift: number): void {
    const { a: density, e: left, f: top } = pen.getTransform();
    if (density !== this.density) this.pictures.clear();
    this.density = density;
    const { columns, rows, bricks } = court;
    const waves = wavesSoFar(court);
    pen.save();
    pen.beginPath();
    pen.rect(0, 0, columns * BRICK_WIDTH, (rows + 1) * BRICK_HEIGHT);
    if (lift > 0) pen.clip();
    // On whole pixels, which is sharper and far quicker.
    pen.resetTransform();
    for (let slot = 0; slot < columns * rows; slot++) {
      if (bricks[slot] === 0) continue;
      const [column, row] = [slot % columns, Math.floor(slot / columns)];
      const picture = this.pictureOf(bricks[slot], Math.floor(chance(column, row - waves, 3) * SHAPES));
      const [x, y] = [column * BRICK_WIDTH * density, (row - lift) * BRICK_HEIGHT * density];
      pen.drawImage(picture, Math.round(left + x), Math.round(top + y));
    }
    pen.restore();
  }

  private pictureOf(colour: number, shape: number): HTMLCanvasElement {
    const salt = colour * SHAPES + shape;
    const kept = this.pictures.get(salt);
    if (kept) return kept;
    const pen = blankPen(Math.ceil(BRICK_WIDTH * this.density), Math.ceil(BRICK_HEIGHT * 1.2 * this.density));
    pen.scale(this.density, this.density);
    paintBrick(pen, colour, (place) => chance(salt, place, 7));
    this.pictures.set(salt, pen.canvas);
    return pen.canvas;
  }
}

function paintBrick(pen: Pen, colour: number, luck: (place: number) => number): void {
  const clod = new Path2D();
  const corners = [0, 1, 2, 3].map((corner) => 60 + luck(corner) * 110);
  clod.roundRect(22, 20, BRICK_WIDTH - 44, BRICK_HEIGHT - 44, corners);
  pen.translate(0, 60);
  pen.fillStyle = "#0e070366";
  pen.fill(clod);
  pen.translate(0, -60);
  const tone = (luck(4) - 0.5) * 0.16;
  pen.fillStyle = fall(pen, 20, BRICK_HEIGHT - 24, [
    [0, tintOf(colour, 0.42 + tone)],
    [0.17, tintOf(colour, 0.08 + tone)],
    [0.74, tintOf(colour, -0.12 + tone)],
    [1, tintOf(colour, -0.48 + tone)],
  ]);
  pen.fill(clod);

  pen.clip(clod);
  for (let speck = 10; speck < 330; speck += 4) {
    const [x, y] = [luck(speck) * BRICK_WIDTH, luck(speck + 1) * BRICK_HEIGHT];
    const size = 9 + luck(speck + 2) ** 7 * 36;
    fillOval(pen, "#28140830", x + size * 0.3, y + size * 0.5, size * 1.4, size);
    if (luck(speck + 3) > 0.45) fillOval(pen, "#ffedc844", x, y, size * 1.25, size * 0.9);
  }
  if (luck(5) > 0.45) return;
  const start = 200 + luck(6) * 600;
  pen.beginPath();
  for (let bend = 0; bend < 4; bend++) pen.lineTo(start + (luck(400 + bend) - 0.5) * 150, bend * 90);
  pen.strokeStyle = "#28140855";
  pen.lineWidth = 16;
  pen.stroke();
}
