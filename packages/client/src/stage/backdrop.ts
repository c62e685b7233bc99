import { inCells, type Shot } from "./layer.ts";
import { blankPen, type Pen } from "./paint/pen.ts";
import type { Scenery } from "./scenery.ts";

/** In CSS pixels. */
const BAND_HEIGHT = 96;
/** The light and the stores change with every frame from the server, and nobody would see them drawn that often. */
const REST_SECONDS = 0.3;
/** One more band may be drawn afresh for each of these that a frame has taken. */
const SECONDS_A_BAND = 0.025;

interface Band {
  pen: Pen;
  /** In device pixels. */
  top: number;
  causes: unknown[];
  drawnAt: number;
}

/**
 * The still layers of some scenery, kept as a picture. It is cut into bands, so that a change costs only the bands
 * that it touches, and one that touches them all is spread over several frames.
 */
export class Backdrop<Scene> {
  private bands: Band[] = [];
  private size = "";
  private framing = "";

  constructor(private readonly scenery: Scenery<Scene>) {}

  draw(shot: Shot, scene: Scene): void {
    const { pen, camera, density, seconds, elapsed, marks, overlays } = shot;
    const size = [pen.canvas.width, pen.canvas.height].join();
    if (size !== this.size)
      this.bands = bandsOver(pen.canvas, Math.round((BAND_HEIGHT * density) / camera.scale));
    const subject = this.scenery.prepare(shot, scene);
    const framing = JSON.stringify([size, camera.x, camera.y, density, marks.flag, [...overlays], subject]);
    const moved = framing !== this.framing;
    [this.size, this.framing] = [size, framing];

    let allowance = moved ? Infinity : Math.ceil(elapsed / SECONDS_A_BAND);
    for (const band of this.bands.toSorted((first, second) => first.drawnAt - second.drawnAt)) {
      if (!moved && (allowance <= 0 || seconds - band.drawnAt < REST_SECONDS)) break;
      const top = shot.box.top + band.top / density;
      const box = { ...shot.box, top, bottom: top + band.pen.canvas.height / density };
      const causes = this.scenery.causes(box, scene);
      if (!moved && causes.every((cause, place) => cause === band.causes[place])) continue;
      const part = { ...shot, pen: band.pen, box };
      for (const layer of this.scenery.still) inCells(part, () => layer(part, scene));
      Object.assign(band, { causes, drawnAt: seconds });
      allowance--;
    }
    for (const band of this.bands) pen.drawImage(band.pen.canvas, 0, band.top);
  }
}

function bandsOver({ width, height }: HTMLCanvasElement, each: number): Band[] {
  return Array.from({ length: Math.ceil(height / each) }, (_, place) => ({
    pen: blankPen(width, Math.min(each, height - place * each), false),
    top: place * each,
    causes: [],
    drawnAt: 0,
  }));
}
