import type { Box, Camera } from "./camera.ts";
import type { Pen } from "./paint/pen.ts";
import type { Marks, Overlay } from "./stage.ts";

/** What a layer needs to draw itself once. */
export interface Shot {
  /** Draws in cells. Whatever a layer changes on it is put back afterwards. */
  pen: Pen;
  camera: Camera;
  /** The cells in view. */
  box: Box;
  /** Device pixels to a cell. */
  density: number;
  /** By the wall clock. */
  seconds: number;
  /** The same, for decoration. It stays at 0 for someone who prefers reduced motion. */
  idleSeconds: number;
  /** Seconds since the last frame. */
  elapsed: number;
  /** When, by `performance.now`, this frame should stop painting what will be kept. */
  paintUntil: number;
  marks: Marks;
  overlays: ReadonlySet<Overlay>;
}

export type Layer<Scene> = (shot: Shot, scene: Scene) => void;

export function inCells({ pen, box, density }: Shot, draw: () => void): void {
  pen.save();
  pen.setTransform(density, 0, 0, density, -box.left * density, -box.top * density);
  draw();
  pen.restore();
}
