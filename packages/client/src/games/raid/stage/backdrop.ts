import type { Grid } from "@formicary/protocol";
import { Ground } from "@formicary/protocol/colony";
import type { Place, RaidView } from "@formicary/protocol/raid";
import type { Box } from "../../../stage/camera.ts";
import { Chunks } from "../../../stage/chunks.ts";
import { inCells, type Shot } from "../../../stage/layer.ts";
import { cellAt } from "../../../stage/paint/patch.ts";
import { blankPen, fillOval, glow, type Pen } from "../../../stage/paint/pen.ts";
import { paintLand } from "../../../stage/surface/land.ts";
import { drawBuilding, drawRubble } from "./buildings.ts";
import { drawWalls } from "./walls.ts";

/** Cells of meadow painted on each side of the field, so that it fills a screen of any shape. */
const VERGE = 96;
/** How far water or rock at the edge goes on into it. */
const OVERHANG = 5;

/** The land and all that keeps still on it, kept as a picture until the camera moves or something falls. */
export class FortressBackdrop {
  private readonly land = new Chunks(paintLand, 0);
  private ground?: { field: Grid; wide: Grid };
  private pen = blankPen(1, 1, false);
  private drawn = "";

  draw(shot: Shot, view: RaidView): void {
    const field = view.grids.ground;
    if (field !== this.ground?.field) {
      // A replay's next reel brings the same ground afresh.
      const isSame = this.ground?.field.cells.join() === field.cells.join();
      if (!isSame) this.land.clear();
      this.ground = { field, wide: isSame && this.ground ? this.ground.wide : widened(field) };
    }
    const box = inMeadow(shot.box);
    this.land.prepare({ ...shot, box }, this.ground.wide);

    const { width, height } = shot.pen.canvas;
    const standing = Object.values(view.facts.structures).map(({ health }) => Number(health > 0));
    const causes = JSON.stringify([width, height, shot.box, this.land.paintings, standing.join("")]);
    if (causes !== this.drawn) {
      if (width !== this.pen.canvas.width || height !== this.pen.canvas.height)
        this.pen = blankPen(width, height, false);
      const still = { ...shot, pen: this.pen };
      this.land.draw({ ...still, box });
      inCells(still, () => drawFortress(still, view));
    }
    this.drawn = causes;
    shot.pen.drawImage(this.pen.canvas, 0, 0);
  }
}

/** Counted from the verge's corner, so that no chunk or sketch starts off the grid and is left unpainted. */
function inMeadow({ left, top, right, bottom }: Box): Box {
  return { left: left + VERGE, top: top + VERGE, right: right + VERGE, bottom: bottom + VERGE };
}

function widened(field: Grid): Grid {
  const [width, height] = [field.width + 2 * VERGE, field.height + 2 * VERGE];
  const cells = new Uint8Array(width * height).map((_, cell) => {
    const [x, y] = [(cell % width) - VERGE, Math.floor(cell / width) - VERGE];
    const beyond = Math.hypot(Math.max(0, -x, x - field.width + 1), Math.max(0, -y, y - field.height + 1));
    const edge = cellAt(field, x, y);
    if (edge === Ground.Water)
      return beyond <= OVERHANG * 2 + Math.sin((x + y) * 0.4) * 2 ? edge : Ground.Grass;
    return beyond <= 1.5 + Math.sin((x + y) * 0.6) * 1.4 ? edge : Ground.Grass;
  });
  return { width, height, cells };
}

function drawFortress({ pen, box }: Shot, { facts, grids: { ground } }: RaidView): void {
  const beyond = new Path2D();
  beyond.rect(box.left - 1, box.top - 1, box.right - box.left + 2, box.bottom - box.top + 2);
  pen.fillStyle = "#120c0606";
  for (let margin = 0.3; margin < 2.5; margin += 0.1) {
    const shade = new Path2D(beyond);
    shade.roundRect(-margin, -margin, ground.width + 2 * margin, ground.height + 2 * margin, 1 + margin);
    pen.fill(shade, "evenodd");
  }

  for (const entry of facts.entries) drawBurrow(pen, entry);
  const structures = Object.values(facts.structures);
  const standing = structures.filter(({ health }) => health > 0);
  for (const ruin of structures) if (ruin.health === 0) drawRubble(pen, ruin);
  drawWalls(
    pen,
    standing.filter(({ kind }) => kind === "wall"),
    facts.rules.burst.fromLevel,
  );
  for (const building of standing) if (building.kind !== "wall") drawBuilding(pen, building);
}

function drawBurrow(pen: Pen, { x, y }: Place): void {
  const spoil = glow(pen, x + 0.35, y + 0.3, 1.7, [
    [0, "#d9925a"],
    [0.6, "#a85c30dd"],
    [1, "#8a4a2400"],
  ]);
  fillOval(pen, spoil, x + 0.5, y + 0.5, 1.9, 1.9);
  fillOval(pen, "#e2a872", x + 0.54, y + 0.56, 0.72, 0.72);
  fillOval(pen, "#24130a", x + 0.5, y + 0.5, 0.66, 0.66);
}
