import { drift, type Size, scramble } from "@formicary/engine";
import { Ground } from "@formicary/protocol/colony";

/** Undug earth: soil over clay, and stones that thicken with depth. */
export function layStrata({ width, height }: Size, seed: number): Uint8Array {
  const ground = new Uint8Array(width * height);
  const [claySeed, stoneSeed] = [scramble(seed, 1), scramble(seed, 2)];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const clayTop = (height >> 1) + ((drift(claySeed, x, y, 14) - 128) >> 5);
      const isStone = y > 5 && drift(stoneSeed, x, y, 3) > 244 - Math.floor((y * 22) / height);
      ground[y * width + x] = isStone ? Ground.Rock : y >= clayTop ? Ground.Clay : Ground.Soil;
    }
  }
  return ground;
}
