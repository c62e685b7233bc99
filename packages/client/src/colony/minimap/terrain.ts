import type { Grid } from "@formicary/protocol";
import { Ground } from "@formicary/protocol/colony";

/** Darker than the land itself, so that what stands on it shows. */
const EARTH = [88, 68, 46];
const COLOURS: Partial<Record<Ground, number[]>> = {
  [Ground.Grass]: [50, 74, 38],
  [Ground.Rock]: [122, 117, 110],
  [Ground.Water]: [58, 106, 122],
};

/** The ground, with one pixel to a cell. */
export function pictureOf({ width, height, cells }: Grid): HTMLCanvasElement {
  const image = new ImageData(width, height);
  image.data.fill(255);
  cells.forEach((ground, cell) => {
    image.data.set(COLOURS[ground as Ground] ?? EARTH, cell * 4);
  });
  const picture = Object.assign(document.createElement("canvas"), { width, height });
  picture.getContext("2d")?.putImageData(image, 0, 0);
  return picture;
}
