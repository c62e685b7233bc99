import type { Grid } from "@formicary/protocol";
import { Ground } from "@formicary/protocol/colony";
import { BRICK_HEIGHT, BRICK_WIDTH, type Play } from "@formicary/protocol/pillbug";
import type { Instant } from "../../../stage/animation.ts";
import { Camera } from "../../../stage/camera.ts";
import { Chunks } from "../../../stage/chunks.ts";
import { inCells, type Shot } from "../../../stage/layer.ts";
import { paintEarth } from "../../../stage/nest/earth.ts";
import { chance, noise } from "../../../stage/paint/noise.ts";
import { blankPen, fall, fillOval, glow, type Pen } from "../../../stage/paint/pen.ts";
import { ROOT_DEPTH } from "./bearers.ts";

/** The court's units to a cell of the nest that it is dug in. */
const CELL = BRICK_HEIGHT;
/** In cells: the earth beside and over the court, and what must be in sight round it. */
const EARTH = { beside: 26, over: 2 };
const SIGHT = { beside: 0.55, over: 6, under: 3.6 };

type Size = Pick<Play, "columns" | "rows">;

const cellsAcross = ({ columns }: Size): number => (columns * BRICK_WIDTH) / CELL;

/** The chamber that the game is played in, kept as one picture once all of it has been painted. */
export class Cavern {
  private readonly camera = new Camera(1, "middle");
  private readonly earth = new Chunks(
    (patch, grid) => paintEarth(patch, grid, [{ column: 14, height: 2 }]),
    0,
  );
  private nest?: Grid;
  private pen = blankPen(1, 1, false);
  private drawn = "";

  resize(width: number, height: number): void {
    this.camera.resize(width, height);
  }

  /** The court's x under a CSS pixel. */
  xAt(left: number): number {
    return (this.camera.box.left + left / this.camera.scale - EARTH.beside) * CELL;
  }

  /** Leaves the pen drawing in the court's units. */
  draw(instant: Instant, size: Size): void {
    const { camera } = this;
    const [across, tall] = [cellsAcross(size), size.rows + SIGHT.over + SIGHT.under];
    camera.scale = Math.min(camera.width / (across + 2 * SIGHT.beside), camera.height / tall);
    camera.x = EARTH.beside + across / 2;
    // Most of any spare height goes under the leaf, where a thumb hides nothing.
    camera.y = EARTH.over - SIGHT.over + tall / 2 + (camera.height / camera.scale - tall) * 0.15;
    const { box } = camera;
    const density = camera.scale * instant.ratio;
    const shot: Shot = {
      ...instant,
      camera,
      box,
      density,
      marks: { selected: new Set() },
      overlays: new Set(),
    };
    this.nest ??= nestRound(size);
    this.earth.prepare(shot, this.nest);

    const { pen } = instant;
    const { width, height } = pen.canvas;
    const [left, top] = [(EARTH.beside - box.left) * density, (EARTH.over - box.top) * density];
    const causes = [width, height, density, this.earth.paintings].join();
    if (causes !== this.drawn) {
      if (width !== this.pen.canvas.width || height !== this.pen.canvas.height)
        this.pen = blankPen(width, height, false);
      const still = { ...shot, pen: this.pen };
      inCells(still, () => drawSky(still));
      this.earth.draw(still);
      this.pen.setTransform(density, 0, 0, density, left, top);
      drawChamber(this.pen, across, size.rows, box.bottom);
    }
    this.drawn = causes;
    pen.resetTransform();
    pen.drawImage(this.pen.canvas, 0, 0);
    pen.setTransform(density / CELL, 0, 0, density / CELL, left, top);
  }
}

function nestRound(size: Size): Grid {
  const across = cellsAcross(size);
  const [width, height] = [across + 2 * EARTH.beside, EARTH.over + size.rows + 14];
  const cells = new Uint8Array(width * height).map((_, cell) => {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    const beyond = Math.max(EARTH.beside - 1 - x, x - EARTH.beside - across);
    if (beyond < 0 && y >= EARTH.over) return Ground.Tunnel;
    const isRock = beyond > 2 && y > 5 && x > 0 && x < width - 1 && noise(x / 3.1, y / 2.6 + 9) > 0.72;
    if (isRock) return Ground.Rock;
    return y + noise(x / 9, 4) * 2 > 20 ? Ground.Clay : Ground.Soil;
  });
  return { width, height, cells };
}

function drawSky({ pen, box }: Shot): void {
  pen.fillStyle = fall(pen, Math.min(box.top, -5), 0, [
    [0, "#74a9d8"],
    [1, "#f1dfb4"],
  ]);
  pen.fillRect(box.left, box.top, box.right - box.left, box.bottom - box.top);
  const [x, y] = [box.left + (box.right - box.left) * 0.82, Math.min(-2.2, box.top * 0.6)];
  const halo = glow(pen, x, y, 4, [
    [0.15, "#fff0c090"],
    [1, "#fff0c000"],
  ]);
  fillOval(pen, halo, x, y, 4, 4);
  fillOval(pen, "#fff6d8", x, y, 0.8, 0.8);
}

/** In cells from the court's corner. It is squared off, so that the walls are seen just where they are. */
function drawChamber(pen: Pen, across: number, rows: number, bottom: number): void {
  pen.fillStyle = fall(pen, 0, rows + 4, [
    [0, "#2a190f70"],
    [0.6, "#24150d48"],
    [0.88, "#3a241460"],
    [1, "#0b0604"],
  ]);
  pen.beginPath();
  pen.roundRect(0, 0, across, bottom + 1, 0.3);
  pen.fill();

  const level = rows + ROOT_DEPTH / CELL;
  const lamplight = glow(pen, across / 2, level, across * 0.5, [
    [0, "#ffb86024"],
    [1, "#ffb86000"],
  ]);
  fillOval(pen, lamplight, across / 2, level, across * 0.5, across * 0.5);
  drawRoot(pen, across, level);
}

/** What the ants walk on. */
function drawRoot(pen: Pen, across: number, level: number): void {
  pen.lineCap = "round";
  pen.strokeStyle = "#a8875a99";
  pen.lineWidth = 0.05;
  pen.beginPath();
  for (let x = 0.6; x < across; x += 0.7 + chance(Math.round(x * 9), 0, 1) * 1.8) {
    const [sway, long] = [noise(x * 3, 1) * 0.7, 0.7 + chance(Math.round(x * 9), 0, 2) * 1.1];
    pen.moveTo(x, level + 0.2);
    pen.quadraticCurveTo(x - sway, level + long * 0.6, x + sway, level + long);
  }
  pen.stroke();

  const reach = 3;
  const thickness = (x: number): number =>
    (0.4 + noise(x * 0.8, 5) * 0.1) * Math.min(1, (Math.min(x, across - x) + reach) / reach);
  const sag = (x: number): number => Math.max(0, -x, x - across) ** 2 * 0.12;
  const places = Array.from({ length: (across + 2 * reach) * 4 + 1 }, (_, place) => place / 4 - reach);
  pen.fillStyle = fall(pen, level, level + 0.5, [
    [0, "#dcc08c"],
    [0.4, "#a98454"],
    [1, "#6c4c2c"],
  ]);
  pen.beginPath();
  for (const x of places) pen.lineTo(x, level + sag(x) + noise(x * 1.5, 2) * 0.03);
  for (const x of places.toReversed()) pen.lineTo(x, level + sag(x) + thickness(x));
  pen.fill();
}
