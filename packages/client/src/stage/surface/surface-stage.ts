import { AntPainter } from "../ants/ant-painter.ts";
import { Walkers } from "../ants/walkers.ts";
import { Camera } from "../camera.ts";
import { CanvasStage } from "../canvas-stage.ts";
import type { Stage, SurfaceScene } from "../stage.ts";

const COLOURS = "#a87844 #9c5236 #654 #888 #478 #c29a62 #683 #321 #210 #431 #432 #421".split(" ");

export function createSurfaceStage(canvas: HTMLCanvasElement): Stage<SurfaceScene> {
  const camera = new Camera(10, "middle");
  const walkers = new Walkers({ spread: 0.3, longestGlide: 8 });
  const ants = new AntPainter(false);
  return new CanvasStage<SurfaceScene>(canvas, {
    camera,
    walkers,
    take({ surface, pace }): void {
      const { width, height } = surface.grids.ground;
      camera.keepWithin({ left: 0, top: 0, right: width, bottom: height });
      walkers.follow(surface.crowds.ants, Number(pace.speed) || 64);
    },
    prepare: (_, { surface }): unknown[] => [surface.grids.ground],
    still: [
      ({ pen, box }, { surface }): void => {
        const { width, cells } = surface.grids.ground;
        pen.fillRect(box.left, box.top, box.right - box.left, box.bottom - box.top);
        cells.forEach((ground, cell) => {
          pen.fillStyle = COLOURS[ground];
          pen.fillRect(cell % width, Math.floor(cell / width), 1.1, 1.1);
        });
      },
    ],
    moving: [(shot, { overview, pace }): void => ants.draw(shot, walkers.inView, overview, pace.paused)],
  });
}
