import type { Box, Camera } from "./camera.ts";
import type { Cast } from "./cast.ts";
import type { Layer, Shot } from "./layer.ts";

/** What makes a stage the surface or a nest. Layers are listed from back to front. */
export interface Scenery<Scene> {
  camera: Camera;
  cast: Cast;
  take(scene: Scene): void;
  /** Does a frame's share of slow painting, and names what is shown: under another name, all is drawn afresh. */
  prepare(shot: Shot, scene: Scene): string;
  /** All that the still layers depend on within a box. */
  causes(box: Box, scene: Scene): unknown[];
  /** Kept as a picture until the camera moves or those causes change. */
  still: Layer<Scene>[];
  moving: Layer<Scene>[];
}
