import type { Point } from "@formicary/engine";
import { quote } from "../../report.ts";
import type { TiledMap } from "../file/shapes.ts";
import { Refusal } from "../refusal.ts";

/** How a map's pixels relate to its cells. Cell (0, 0) runs from 0 to 1 each way. */
export class Grid {
  readonly isIsometric: boolean;
  readonly tileWidth: number;
  readonly tileHeight: number;

  constructor({ orientation, tilewidth, tileheight }: TiledMap) {
    this.isIsometric = orientation === "isometric";
    this.tileWidth = tilewidth;
    this.tileHeight = tileheight;
    if (this.isIsometric || orientation === "orthogonal") return;
    const cause = `The map is ${quote(orientation)}, and its cells do not fit the game's square grid.`;
    throw new Refusal(
      ["orientation"],
      `${cause} In Tiled's Map Properties, set the orientation to Orthogonal.`,
    );
  }

  /** Where an object's coordinates are on the screen. Isometric ones run along the slanted axes, in tile heights. */
  screenOf({ x, y }: Point): Point {
    if (!this.isIsometric) return { x, y };
    return { x: ((x - y) * this.tileWidth) / this.tileHeight / 2, y: (x + y) / 2 };
  }

  /** Rounded a little, so that a quarter turn or a sum of offsets does not land a hair short of a cell's edge. */
  cellsOf({ x, y }: Point): Point {
    const [across, down] = [x / this.tileWidth, y / this.tileHeight];
    const cells = this.isIsometric ? { x: down + across, y: down - across } : { x: across, y: down };
    return { x: Math.round(cells.x * 1e6) / 1e6, y: Math.round(cells.y * 1e6) / 1e6 };
  }
}
