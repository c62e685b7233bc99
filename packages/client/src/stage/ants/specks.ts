import { Burden, burdenOfLook } from "@formicary/protocol/colony";
import type { Shot } from "../layer.ts";
import type { Rgb } from "../paint/blend.ts";
import { blankPen } from "../paint/pen.ts";
import type { Coat } from "./coats.ts";
import type { Walker } from "./walkers.ts";

function packed([red, green, blue]: Rgb): number {
  return new Uint32Array(Uint8Array.of(red, green, blue, 255).buffer)[0];
}

/** In CSS pixels to a cell. */
export const SPECKS_BELOW_SCALE = 4;
const LOAD = packed([250, 222, 110]);

/** Ants as a few pixels each, written straight into an image: the only way to draw tens of thousands. */
export class Specks {
  private readonly pen = blankPen(1, 1);
  private image = new ImageData(1, 1);

  draw({ pen, box, camera }: Shot, walkers: readonly Walker[], coatOf: (look: number) => Coat): void {
    const { scale } = camera;
    const width = Math.ceil(camera.width);
    const height = Math.ceil(camera.height);
    if (this.image.width !== width || this.image.height !== height) {
      Object.assign(this.pen.canvas, { width, height });
      this.image = new ImageData(width, height);
    }
    const pixels = new Uint32Array(this.image.data.buffer).fill(0);
    const dot = (left: number, top: number, side: number, colour: number): void => {
      const x = Math.round(left - side / 2);
      const y = Math.round(top - side / 2);
      if (x < 0 || y < 0 || x + side > width || y + side > height) return;
      for (let row = y; row < y + side; row++) {
        for (let column = x; column < x + side; column++) pixels[row * width + column] = colour;
      }
    };

    const colours = new Map<number, number[]>();
    for (const { x, y, heading, look, length } of walkers) {
      const tones = colours.get(look) ?? coatOf(look).specks.map(packed);
      colours.set(look, tones);
      const [main, rim] = tones;
      const left = (x - box.left) * scale;
      const top = (y - box.top) * scale;
      const part = (length * scale) / 3.4;
      if (part < 1.2) {
        dot(left + 1, top + 1, 2, rim);
        dot(left, top, 2, main);
        continue;
      }
      const across = Math.cos(heading) * part;
      const down = Math.sin(heading) * part;
      const side = Math.max(2, Math.round(part * 0.7));
      dot(left - across, top - down, Math.max(2, Math.round(part)), main);
      dot(left, top, side - 1, rim);
      dot(left + across, top + down, side, burdenOfLook(look) === Burden.None ? rim : LOAD);
    }
    this.pen.putImageData(this.image, 0, 0);
    pen.imageSmoothingEnabled = false;
    pen.drawImage(this.pen.canvas, box.left, box.top, width / scale, height / scale);
  }
}
