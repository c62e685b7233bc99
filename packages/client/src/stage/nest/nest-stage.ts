import { AntPainter } from "../ants/ant-painter.ts";
import { Walkers } from "../ants/walkers.ts";
import { Camera } from "../camera.ts";
import { CanvasStage } from "../canvas-stage.ts";
import type { NestScene, Stage } from "../stage.ts";

const COLOURS = "#a87844 #9c5236 #654 #888 #478 #c29a62 #683 #321 #210 #431 #432 #421".split(" ");

export function createNestStage(canvas: HTMLCanvasElement): Stage<NestScene> {
  const camera = new Camera(11, "top");
  const walkers = new Walkers({ spread: 0.3, longestGlide: 8 });
  const ants = new AntPainter(true);
  return new CanvasStage<NestScene>(canvas, {
    camera,
    walkers,
    take({ nest, pace }): void {
      const { width, height } = nest.grids.ground;
      camera.keepWithin({ left: 0, top: -9, right: width, bottom: height });
      walkers.follow(nest.crowds.ants, Number(pace.speed) || 64);
    },
    prepare: (_, { nest }): unknown[] => [nest.grids.ground],
    still: [
      ({ pen, box }, { nest }): void => {
        const { width, cells } = nest.grids.ground;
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
