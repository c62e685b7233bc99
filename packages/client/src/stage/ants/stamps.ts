import { TURN } from "../paint/blend.ts";
import { type Pen, readablePen } from "../paint/pen.ts";
import { BODY_REACH } from "./body.ts";
import type { Model } from "./sheets.ts";

const HEADINGS = 32;
const STRIDES = 4;
/** In pixels. On a shorter ant, nobody could see the legs move. */
const SHORTEST_STRIDING = 10;
/** Of 255. Fainter pixels cost as much as any, and do not show. */
const FAINTEST = 56;
/** In body lengths, from her middle to her head or her gaster. */
const ENDS = 0.28;

/** A picture of an ant as runs of pixels, without the clear ones that make up most of her square. */
export interface Stamp {
  /** Three numbers to a run: its row and first column from her middle, and its length. */
  runs: Int16Array;
  pixels: Int32Array;
  /** From her middle to her head, in pixels. */
  headX: number;
  headY: number;
}

/** One kind of ant at one size, at every heading and stride. Each is cut when it is first wanted. */
export class Stamps {
  /** No pixel is further than this from her middle. */
  readonly reach: number;
  private readonly strides: number;
  private readonly cut = new Array<Stamp | undefined>(HEADINGS * STRIDES).fill(undefined);
  private readonly upright: HTMLCanvasElement[] = [];
  private readonly pen: Pen;
  private latest?: Stamp;

  /**
   * @param length In pixels.
   * @param hasTime Whether this frame may cut another. If not, one that is cut already stands in.
   */
  constructor(
    readonly length: number,
    private readonly model: Model,
    private readonly hasTime: () => boolean,
  ) {
    this.reach = Math.ceil(length * BODY_REACH);
    this.strides = length < SHORTEST_STRIDING ? 1 : STRIDES;
    this.pen = readablePen(this.reach * 2, this.reach * 2);
  }

  at(heading: number, stride: number): Stamp {
    const turn = Math.floor(heading * (HEADINGS / TURN) + 0.5) & (HEADINGS - 1);
    const pace = Math.floor(stride * STRIDES) & (this.strides - 1);
    return this.cut[turn * STRIDES + pace] ?? this.supply(turn, pace);
  }

  private supply(turn: number, pace: number): Stamp {
    const standIn = this.cut[turn * STRIDES] ?? this.latest;
    if (standIn && !this.hasTime()) return standIn;
    const first = this.cut[turn * STRIDES] ? pace : 0;
    this.latest = this.draw((turn / HEADINGS) * TURN, first);
    this.cut[turn * STRIDES + first] = this.latest;
    return this.latest;
  }

  private draw(angle: number, pace: number): Stamp {
    const { pen, length, reach } = this;
    this.upright[pace] ??= this.drawUpright(pace / STRIDES);
    pen.reset();
    pen.setTransform(length, 0, 0, length, reach, reach);
    pen.rotate(angle);
    pen.drawImage(
      this.upright[pace],
      -reach / length,
      -reach / length,
      (reach * 2) / length,
      (reach * 2) / length,
    );
    const square = new Uint32Array(pen.getImageData(0, 0, reach * 2, reach * 2).data.buffer);
    const [headX, headY] = [Math.cos(angle), Math.sin(angle)].map((way) => Math.round(way * length * ENDS));
    const { runs, pixels } = runsOf(square, reach);
    return { runs, pixels, headX, headY };
  }

  /** Twice the size, so that turning it does not blur it. */
  private drawUpright(stride: number): HTMLCanvasElement {
    const { length, reach } = this;
    const pen = readablePen(reach * 4, reach * 4);
    pen.setTransform(length * 2, 0, 0, length * 2, reach * 2, reach * 2);
    this.model(pen, stride);
    return pen.canvas;
  }
}

/** `square` is twice `reach` to a side. */
export function runsOf(square: Uint32Array, reach: number): Pick<Stamp, "runs" | "pixels"> {
  const side = reach * 2;
  const runs: number[] = [];
  const pixels: number[] = [];
  for (let row = 0; row < side; row++) {
    for (let column = 0; column < side; column++) {
      const first = column;
      while (column < side && square[row * side + column] >>> 24 >= FAINTEST)
        pixels.push(square[row * side + column++]);
      if (column > first) runs.push(row - reach, first - reach, column - first);
    }
  }
  return { runs: Int16Array.from(runs), pixels: Int32Array.from(pixels) };
}
