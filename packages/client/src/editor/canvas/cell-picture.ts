import { rgb } from "../../stage/paint/blend.ts";
import { blankPen, type Pen } from "../../stage/paint/pen.ts";
import type { Swatch } from "../state/palette.ts";

/** Rows as flat colours, a pixel to a cell. Only the rows that change are drawn again. */
export class CellPicture {
  private readonly pen = blankPen(1, 1);
  /** By character code. A symbol with no swatch is clear. */
  private readonly colours = new Uint32Array(128);
  private rows: readonly string[] = [];
  private except: readonly string[] = [];

  constructor(swatches: readonly Swatch[]) {
    const bytes = new Uint8Array(this.colours.buffer);
    for (const { value, colour } of swatches) bytes.set([...rgb(colour), 255], value.charCodeAt(0) * 4);
  }

  /** Cells that are the same in `except` are left clear. */
  draw(pen: Pen, rows: readonly string[], except: readonly string[] = []): void {
    const { canvas } = this.pen;
    const [width, height] = [rows[0].length, rows.length];
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
      this.rows = [];
    }
    const line = new ImageData(width, 1);
    const pixels = new Uint32Array(line.data.buffer);
    rows.forEach((row, y) => {
      const other = except.at(y);
      if (row === this.rows[y] && other === this.except[y]) return;
      for (let x = 0; x < width; x++) {
        const code = row.charCodeAt(x);
        pixels[x] = code === other?.charCodeAt(x) ? 0 : this.colours[code];
      }
      this.pen.putImageData(line, 0, y);
    });
    [this.rows, this.except] = [rows, except];
    pen.imageSmoothingEnabled = false;
    pen.drawImage(canvas, 0, 0);
  }
}
