import { animate, type Instant } from "./animation.ts";
import { antsInBox, walkerNear } from "./ants/picking.ts";
import { Backdrop } from "./backdrop.ts";
import { inCells, type Shot } from "./layer.ts";
import { drawMarks, drawRipple, RIPPLE_SECONDS, type Ripple } from "./marks.ts";
import type { Scenery } from "./scenery.ts";
import type { Marks, Overlay, Pixel, Spot, Stage } from "./stage.ts";

/** A finger hides what it aims at. */
const PICKING_SLACK_PIXELS = { mouse: 7, finger: 18 };

/** Runs scenery on a canvas, with the player's marks on top. */
export class CanvasStage<Scene> implements Stage<Scene> {
  private readonly stop: () => void;
  private readonly backdrop: Backdrop<Scene>;
  private readonly pickingSlack =
    PICKING_SLACK_PIXELS[matchMedia("(pointer: coarse)").matches ? "finger" : "mouse"];
  private readonly listeners = new Set<() => void>();
  private scene?: Scene;
  private marks: Marks = { selected: new Set() };
  private overlays: ReadonlySet<Overlay> = new Set();
  private followed?: number;
  private ripples: Ripple[] = [];

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly scenery: Scenery<Scene>,
  ) {
    this.backdrop = new Backdrop(scenery);
    this.stop = animate(canvas, {
      resize: (width, height) => scenery.camera.resize(width, height),
      draw: (instant) => this.scene && this.draw(this.scene, instant),
    });
  }

  show(scene: Scene): void {
    this.scene = scene;
    this.scenery.take(scene);
  }

  mark(marks: Marks): void {
    this.marks = marks;
  }

  overlay(shown: ReadonlySet<Overlay>): void {
    this.overlays = shown;
  }

  ripple(spot: Spot, refused: boolean): void {
    this.ripples.push({ ...spot, refused, began: performance.now() / 1000 });
  }

  panBy(left: number, top: number): void {
    this.scenery.camera.panBy(left, top);
  }

  zoomAt(pixel: Pixel, factor: number): void {
    this.scenery.camera.zoomAt(pixel, factor);
  }

  centreOn(spot: Spot): void {
    this.scenery.camera.centreOn(spot);
  }

  spotAt(pixel: Pixel): Spot {
    return this.scenery.camera.spotAt(pixel);
  }

  pixelOf(spot: Spot): Pixel {
    return this.scenery.camera.pixelOf(spot);
  }

  antAt(pixel: Pixel): number | undefined {
    const { cast, camera } = this.scenery;
    return walkerNear(cast.ants.present, camera.spotAt(pixel), this.pickingSlack / camera.scale);
  }

  antsBetween(from: Pixel, to: Pixel): number[] {
    return antsInBox(this.scenery.cast.ants.present, this.spotAt(from), this.spotAt(to));
  }

  spotOfAnt(id: number): Spot | undefined {
    const walker = this.scenery.cast.ants.named(id);
    return walker && { x: walker.x, y: walker.y };
  }

  creatureAt(pixel: Pixel): number | undefined {
    const { cast, camera } = this.scenery;
    return walkerNear(cast.creatures.present, camera.spotAt(pixel), this.pickingSlack / camera.scale);
  }

  spotOfCreature(id: number): Spot | undefined {
    const walker = this.scenery.cast.creatures.named(id);
    return walker && { x: walker.x, y: walker.y };
  }

  follow(ant: number | undefined): void {
    this.followed = ant;
  }

  afterDrawing(listener: () => void): () => void {
    this.listeners.add(listener);
    return (): void => void this.listeners.delete(listener);
  }

  dispose(): void {
    this.listeners.clear();
    this.stop();
  }

  private draw(scene: Scene, { pen, ratio, seconds, idleSeconds, elapsed, paintUntil }: Instant): void {
    const { camera, cast, moving } = this.scenery;
    const followed = cast.ants.named(this.followed ?? 0);
    if (followed) camera.glideTowards(followed, elapsed);
    const { marks, overlays } = this;
    const framing = { pen, camera, box: camera.box, density: camera.scale * ratio };
    const shot: Shot = { ...framing, seconds, idleSeconds, elapsed, paintUntil, marks, overlays };
    cast.advance(shot);
    // For tests and benchmarks, which see only the page.
    Object.assign(this.canvas.dataset, { ants: cast.ants.shown.length, walking: cast.ants.walking });

    this.backdrop.draw(shot, scene);
    for (const layer of moving) inCells(shot, () => layer(shot, scene));
    inCells(shot, () => drawMarks(shot, cast));
    this.ripples = this.ripples.filter(({ began }) => seconds - began < RIPPLE_SECONDS);
    for (const ripple of this.ripples) inCells(shot, () => drawRipple(shot, ripple));
    for (const listener of this.listeners) listener();
  }
}
