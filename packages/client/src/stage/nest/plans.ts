import type { Grid } from "@formicary/protocol";
import { Plan, planOf, URGENT } from "@formicary/protocol/colony";
import type { Box } from "../camera.ts";
import { changedBoxes } from "../changes.ts";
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
const HATCHING_PIXELS = 8;
/** How many cells away a change to a cell can bend an outline. */
const REACH = 3;

/** What miners have yet to do, as dashed outlines. The plans overlay fills them, and hatches what is urgent. */
export class Plans {
  private kept?: { grid: Grid; outlines: Path2D[]; urgent: Path2D };
  private grid?: Grid;
  /** For each row, a number that is higher the later it changed. */
  private rows: number[] = [];
  private changes = 0;

  /** Changes whenever `draw` would give another picture of a box. */
  revisionIn({ top, bottom }: Box, grid: Grid): number {
    if (grid !== this.grid) {
      this.changes++;
      const alike = this.grid?.width === grid.width && this.grid.height === grid.height;
      if (this.grid && alike) {
        for (const box of changedBoxes(this.grid, grid, REACH))
          this.rows.fill(this.changes, Math.max(0, box.top), box.bottom);
      } else this.rows = new Array(grid.height).fill(this.changes);
      this.grid = grid;
    }
    return Math.max(0, ...this.rows.slice(Math.max(0, Math.floor(top)), Math.max(1, Math.ceil(bottom))));
  }

  draw(shot: Shot, grid: Grid): void {
    if (grid !== this.kept?.grid) {
      const marked = markedCells(grid);
      const outlineOf = (holds: (cell: number) => boolean): Path2D =>
        curveThrough(loopsRound(marked.filter(({ value }) => holds(value))));
      const outlines = STYLES.map(({ plan }) => outlineOf((cell) => planOf(cell) === plan));
      this.kept = { grid, outlines, urgent: outlineOf((cell) => cell > URGENT) };
    }
    const { pen, camera, overlays } = shot;
    const { outlines, urgent } = this.kept;
    const bold = overlays.has("plans");
    const weight = (bold ? 1.7 : 1) / camera.scale;
    pen.lineWidth = 1.4 * weight;
    pen.lineCap = "round";
    STYLES.forEach(({ colour, dashes }, place) => {
      pen.fillStyle = colour + (bold ? "b0" : "26");
      pen.fill(outlines[place]);
      pen.setLineDash(dashes.map((pixels) => pixels * weight));
      pen.strokeStyle = bold ? colour : `${colour}d0`;
      pen.stroke(outlines[place]);
    });
    if (bold) hatch(shot, urgent);
  }
}

function hatch({ pen, box, camera }: Shot, shape: Path2D): void {
  const [high, spacing] = [box.bottom - box.top, HATCHING_PIXELS / camera.scale];
  pen.setLineDash([]);
  pen.strokeStyle = "#c81e10";
  pen.lineWidth = 2.4 / camera.scale;
  pen.stroke(shape);
  pen.clip(shape);
  for (
    let sum = Math.floor((box.left + box.top) / spacing) * spacing;
    sum < box.right + box.bottom;
    sum += spacing
  ) {
    pen.beginPath();
    pen.moveTo(sum - box.top, box.top);
    pen.lineTo(sum - box.top - high, box.bottom);
    pen.stroke();
  }
}

function markedCells({ width, cells }: Grid): (Spot & { value: number })[] {
  const marked = [];
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] !== 0) marked.push({ x: cell % width, y: Math.floor(cell / width), value: cells[cell] });
  }
  return marked;
}
