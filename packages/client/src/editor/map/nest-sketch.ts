import type { MapColony, Rules } from "@formicary/protocol/colony";
import { noise } from "../../stage/paint/noise.ts";
import type { Spot } from "../../stage/stage.ts";

const LEAST = { store: 12, nursery: 10, queen: 14 };
/** How many times wider than tall a chamber is. */
const FLATNESS = 2.2;

/**
 * A nest with room for a colony, in the manner of a starter nest. The game digs the real one from the seed
 * of each match, so this stands for it on the canvas, and is what a drawn nest starts from.
 */
export function sketchNest({ nest, ants, food, brood }: MapColony, rules: Rules): string[] {
  const { width, height, buried } = nest;
  const cells = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x): string => (y >= height / 2 + noise(x / 14, 5) * 3 ? "=" : "%")),
  );
  const finds = new Set(buried.map(({ x, y }) => y * width + x));
  const door = width >> 1;
  const floor = Math.min(13, height - 2);
  const isFree = (x: number, y: number): boolean => x >= 0 && x < width && !finds.has(y * width + x);
  const isEarth = (symbol: string): boolean => symbol === "%" || symbol === "=";

  const chamber = (centre: Spot, area: number, symbol: string): void => {
    let wanted = area;
    for (let reach = 0.5; wanted > 0 && reach < width + height; reach *= 1.08) {
      const bottom = Math.min(height - 1, centre.y + reach);
      for (let y = Math.max(1, Math.ceil(centre.y - reach)); y <= bottom; y++) {
        const half = Math.floor(FLATNESS * Math.sqrt(Math.max(0, reach ** 2 - (y - centre.y) ** 2)));
        for (let x = centre.x - half; x <= centre.x + half; x++) {
          if (!isFree(x, y) || !isEarth(cells[y][x])) continue;
          cells[y][x] = symbol;
          wanted--;
        }
      }
    }
  };
  const branch = (y: number, side: number, area: number, symbol: string): void => {
    const centre = { x: door + side * Math.min(door - 3, 4 + Math.ceil(Math.sqrt(area))), y };
    chamber(centre, area, symbol);
    for (let x = door; x !== centre.x; x += side) if (isEarth(cells[y][x])) cells[y][x] = ".";
  };

  for (let y = 0; y <= floor; y++) cells[y][door] = y === 0 ? "E" : ".";
  branch(floor - 1, 1, LEAST.queen, "Q");
  branch(3, 1, Math.max(LEAST.store, Math.ceil(food / rules.foodPerCell)), "S");
  branch(floor >> 1, -1, Math.max(LEAST.nursery, Math.ceil(brood / rules.broodPerCell)), "N");
  const headcount = Object.values(ants).reduce((sum, count) => sum + count, 0);
  const dug = cells.reduce((sum, row) => sum + row.filter((symbol) => !isEarth(symbol)).length, 0);
  chamber({ x: door, y: floor + 1 }, Math.ceil(headcount / rules.antsPerCell) - dug, ".");
  // A tunnel goes round a find that lies in its way.
  for (const { x, y } of buried.filter(({ x, y }) => y > 0 && cells[y]?.[x] === ".")) {
    cells[y][x] = "%";
    for (const row of [y - 1, y, y + 1].filter((row) => row < height)) {
      for (const column of [x - 1, x, x + 1]) {
        if (isFree(column, row) && isEarth(cells[row][column])) cells[row][column] = ".";
      }
    }
  }
  return cells.map((row) => row.join(""));
}
