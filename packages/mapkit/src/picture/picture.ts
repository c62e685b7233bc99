import type { Size } from "@formicary/engine";

/** Red, green, blue and alpha for each pixel, as a canvas and a PNG both take them. */
export interface Picture extends Size {
  pixels: Uint8ClampedArray<ArrayBuffer>;
}

/** As in 0xrrggbb. */
export type Colour = number;

/** A shaded disc, centred on a cell. */
export interface Spot {
  x: number;
  y: number;
  /** In cells. */
  radius: number;
  /** However small the cells are drawn. */
  leastPixels: number;
  colour: Colour;
}

export function paintPixel({ pixels }: Picture, pixel: number, colour: Colour, light = 1, cover = 1): void {
  for (let channel = 0; channel < 3; channel++) {
    const at = pixel * 4 + channel;
    pixels[at] += (((colour >> (16 - channel * 8)) & 255) * light - pixels[at]) * cover;
  }
  pixels[pixel * 4 + 3] = 255;
}

export function paintSpot(picture: Picture, scale: number, spot: Spot): void {
  const { width, height } = picture;
  const [middleX, middleY] = [(spot.x + 0.5) * scale, (spot.y + 0.5) * scale];
  const radius = Math.max(spot.radius * scale, spot.leastPixels);
  for (
    let y = Math.max(0, Math.floor(middleY - radius - 1));
    y < Math.min(height, middleY + radius + 1);
    y++
  ) {
    for (
      let x = Math.max(0, Math.floor(middleX - radius - 1));
      x < Math.min(width, middleX + radius + 1);
      x++
    ) {
      const [across, down] = [x + 0.5 - middleX, y + 0.5 - middleY];
      const inset = radius - Math.hypot(across, down);
      const light = (1 - ((across + down) / radius) * 0.12) * (inset < radius / 5 ? 0.72 : 1);
      paintPixel(picture, y * width + x, spot.colour, light, Math.max(0, Math.min(1, inset + 0.5)));
    }
  }
}
