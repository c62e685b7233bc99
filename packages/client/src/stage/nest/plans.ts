import type { Grid } from "@formicary/protocol";
import { Plan, planOf } from "@formicary/protocol/colony";
import type { Shot } from "../layer.ts";
import { curveThrough, loopsRound } from "../paint/outline.ts";
import type { Spot } from "../stage.ts";

/** Dashes are in pixels. They differ as well as the colours, for those who cannot tell the colours apart. */
const STYLES = [
  { plan: Plan.Tunnel, colour: "#f6e6c8", dashes: [3, 4] },
  { plan: Plan.Store, colour: "#ffc84e", dashes: [7, 4] },
  { plan: Plan.Nursery, colour: "#ffc6dc", dashes: [8, 4, 1, 4] },
  { plan: Plan.Plug, colour: "#9fd0f0", dashes: [1, 3] },
];

/** What miners have yet to do, as dashed outlines. */
export class Plans {
  private grid?: Grid;
  private outlines: Path2D[] = [];

  draw({ pen, camera }: Shot, grid: Grid): void {
    if (grid !== this.grid)
      this.outlines = STYLES.map(({ plan }) => curveThrough(loopsRound(cellsOf(grid, plan))));
    this.grid = grid;
    pen.lineWidth = 1.4 / camera.scale;
    pen.lineCap = "round";
    STYLES.forEach(({ colour, dashes }, place) => {
      pen.fillStyle = `${colour}26`;
      pen.fill(this.outlines[place]);
      pen.setLineDash(dashes.map((pixels) => pixels / camera.scale));
      pen.strokeStyle = `${colour}d0`;
      pen.stroke(this.outlines[place]);
    });
  }
}

function cellsOf({ width, cells }: Grid, plan: Plan): Spot[] {
  const found: Spot[] = [];
  cells.forEach((value, cell) => {
    if (planOf(value) === plan) found.push({ x: cell % width, y: Math.floor(cell / width) });
  });
  return found;
}
