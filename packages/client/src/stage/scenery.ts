import type { Camera } from "./camera.ts";
import type { Cast } from "./cast.ts";
import type { Layer, Shot } from "./layer.ts";

/** What makes a stage the surface or a nest. Layers are listed from back to front. */
export interface Scenery<Scene> {
  camera: Camera;
  cast: Cast;
  take(scene: Scene): void;
  /** Does a frame's share of slow painting, and lists all that the still layers depend on. */
  prepare(shot: Shot, scene: Scene): unknown[];
  /** Kept as one picture until the camera moves or that list changes. */
  still: Layer<Scene>[];
  moving: Layer<Scene>[];
}
