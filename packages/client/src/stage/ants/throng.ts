import { Burden, burdenOfLook, sizeOfLook } from "@formicary/protocol/colony";
import type { Shot } from "../layer.ts";
import { blankPen } from "../paint/pen.ts";
import { buildOf, isRoyal } from "./anatomy.ts";
import { drawBody } from "./body.ts";
import type { Coat } from "./coats.ts";
import { Film, packed } from "./film.ts";
import { Stamps } from "./stamps.ts";
import { strideOf } from "./stance.ts";
import type { Walkers } from "./walkers.ts";

/** In CSS pixels to a cell. */
export const SPECKS_BELOW_SCALE = 3;
const LOAD = packed([250, 222, 110]);
/** Stamps come in so many sizes to a doubling, so that a zoom does not cut new ones on every frame. */
const SIZES_TO_A_DOUBLING = 5;
const CUTTING_MILLISECONDS = 3;

/** How the ants with one look are drawn in a frame. Queens have neither, and are left to the caller. */
interface Guise {
  stamps?: Stamps;
  speck?: { main: number; rim: number };
}

/** Ants written straight into an image, as stamps or from far off as specks: the only way to draw thousands. */
export class Throng {
  private readonly pen = blankPen(1, 1);
  private film = new Film(1, 1);
  private image = new ImageData(1, 1);
  private readonly kinds = new Map<string, { coat: Coat; stamps: Stamps }>();
  private cutUntil?: number;

  /** Gives the slots of the queens, whom it leaves out. */
  draw(shot: Shot, { columns, shown }: Walkers, coatOf: (look: number) => Coat): number[] {
    const { x, y, heading, walked, length, presence, look } = columns;
    const { left, top } = shot.box;
    const { scale } = shot.camera;
    const film = this.blankFilm(shot);
    const guises: (Guise | undefined)[] = new Array(1 << 12);
    const queens: number[] = [];
    this.cutUntil = undefined;
    for (let next = 0; next < shown.length; next++) {
      const slot = shown[next];
      guises[look[slot]] ??= this.guiseOf(look[slot], length[slot], scale, coatOf(look[slot]));
      const { stamps, speck } = guises[look[slot]] as Guise;
      const column = ((x[slot] - left) * scale) | 0;
      const row = ((y[slot] - top) * scale) | 0;
      if (speck) film.speck(column, row, speck.main, speck.rim);
      else if (!stamps) queens.push(slot);
      else if (presence[slot] > 0.4)
        film.stamp(column, row, stamps.at(heading[slot], strideOf(walked[slot], length[slot])));
    }
    this.pen.putImageData(this.image, 0, 0);
    shot.pen.save();
    // Only whole pixels are copied quickly, and a denser screen would show them as squares.
    shot.pen.imageSmoothingEnabled = shot.density !== scale;
    shot.pen.setTransform(shot.density / scale, 0, 0, shot.density / scale, 0, 0);
    shot.pen.drawImage(this.pen.canvas, 0, 0);
    shot.pen.restore();
    return queens;
  }

  private blankFilm({ camera }: Shot): Film {
    const [width, height] = [Math.ceil(camera.width), Math.ceil(camera.height)];
    if (this.film.width !== width || this.film.height !== height) {
      Object.assign(this.pen.canvas, { width, height });
      this.film = new Film(width, height);
      this.image = new ImageData(new Uint8ClampedArray(this.film.pixels.buffer), width);
    }
    this.film.pixels.fill(0);
    return this.film;
  }

  private guiseOf(look: number, cells: number, scale: number, coat: Coat): Guise {
    if (isRoyal(look)) return { stamps: undefined, speck: undefined };
    const [build, burden] = [buildOf(look), burdenOfLook(look)];
    if (scale < SPECKS_BELOW_SCALE) {
      const main = burden === Burden.None ? packed(coat.specks[0]) : LOAD;
      return { stamps: undefined, speck: { main, rim: packed(coat.specks[1], Math.min(1, scale * 0.3)) } };
    }
    const length = 2 ** (Math.round(Math.log2(cells * scale) * SIZES_TO_A_DOUBLING) / SIZES_TO_A_DOUBLING);
    const name = `${coat.name} ${build} ${burden} ${sizeOfLook(look)}`;
    let kind = this.kinds.get(name);
    if (!kind || ((kind.coat !== coat || kind.stamps.length !== length) && this.hasTime())) {
      const stamps = new Stamps(
        length,
        (pen, stride) => drawBody(pen, coat, build, burden, stride),
        this.hasTime,
      );
      kind = { coat, stamps };
      this.kinds.set(name, kind);
    }
    return { stamps: kind.stamps, speck: undefined };
  }

  private readonly hasTime = (): boolean => {
    this.cutUntil ??= performance.now() + CUTTING_MILLISECONDS;
    return performance.now() < this.cutUntil;
  };
}
