import {
  between,
  cellAt,
  cellsAround,
  drift,
  pointOf,
  type Size,
  seededRandom,
  squaredDistance,
} from "@formicary/engine";
import { Ground } from "@formicary/protocol/colony";

const CELLS_PER_STONE = 170;
/** The rows that a young colony digs in are kept clear. */
const STONELESS_ROWS = 9;

/** Undug earth: soil over clay, and stones that are more and larger with depth. */
export function layStrata(size: Size, seed: number): Uint8Array {
  const { width, height } = size;
  const ground = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const clayTop = (height >> 1) + ((drift(seed, x, y, 14) - 128) >> 5);
      ground[cellAt(size, x, y)] = y >= clayTop ? Ground.Clay : Ground.Soil;
    }
  }
  const random = seededRandom(seed);
  const anyDepth = (): number => between(random, STONELESS_ROWS, height - 1);
  for (let stones = Math.floor(ground.length / CELLS_PER_STONE); stones > 0; stones--) {
    const corner = { x: between(random, 0, width - 1), y: Math.max(anyDepth(), anyDepth()) };
    const reach = between(random, 2, 4 + Math.floor((corner.y * 14) / height));
    // Measured in half cells from a cell's corner, so that a small stone is a lump and not a cross.
    for (const cell of cellsAround(size, cellAt(size, corner.x, corner.y), 2)) {
      const { x, y } = pointOf(size, cell);
      if (squaredDistance({ x: x * 2 + 1, y: y * 2 + 1 }, { x: corner.x * 2, y: corner.y * 2 }) <= reach)
        ground[cell] = Ground.Rock;
    }
  }
  return ground;
}
