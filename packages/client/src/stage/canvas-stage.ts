import { antsInBox, walkerNear } from "./ants/picking.ts";
import { Backdrop } from "./backdrop.ts";
import { inCells, type Shot } from "./layer.ts";
import { drawMarks, drawRipple, RIPPLE_SECONDS, type Ripple } from "./marks.ts";
import { clamp } from "./paint/blend.ts";
import { type Pen, penOf } from "./paint/pen.ts";
import type { Scenery } from "./scenery.ts";
import type { Marks, Overlay, Pixel, Spot, Stage } from "./stage.ts";

/** Finer screens cost more to fill than they show. */
const FINEST_PIXEL_RATIO = 2;
/** A finger hides what it aims at. */
const PICKING_SLACK_PIXELS = { mouse: 7, finger: 18 };

/** Runs scenery on a canvas: its size, its animation frames, and the player's marks on top. */
export class CanvasStage<Scene> implements Stage<Scene> {
  private readonly pen: Pen;
  private readonly backdrop: Backdrop<Scene>;
  private readonly observer = new ResizeObserver(() => this.refit());
  private readonly reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  private readonly pickingSlack =
    PICKING_SLACK_PIXELS[matchMedia("(pointer: coarse)").matches ? "finger" : "mouse"];
  private readonly listeners = new Set<() => void>();
  private scene?: Scene;
  private marks: Marks = { selected: new Set() };
  private overlays: ReadonlySet<Overlay> = new Set();
  private followed?: number;
  private ripples: Ripple[] = [];
  private seconds = 0;
  private request?: number;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly scenery: Scenery<Scene>,
  ) {
    this.pen = penOf(canvas, false);
    this.backdrop = new Backdrop(scenery);
    this.observer.observe(canvas);
    this.refit();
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
    this.observer.disconnect();
    this.listeners.clear();
    this.stop();
  }

  /** A canvas that is not displayed has no size, and the browser sends a hidden page no frames. */
  private refit(): void {
    const { clientWidth, clientHeight } = this.canvas;
    this.stop();
    if (clientWidth === 0 || clientHeight === 0) return;
    this.scenery.camera.resize(clientWidth, clientHeight);
    this.start();
  }

  private start(): void {
    this.request = requestAnimationFrame((milliseconds) => {
      this.start();
      if (this.scene) this.draw(this.scene, milliseconds / 1000);
    });
  }

  private stop(): void {
    if (this.request !== undefined) cancelAnimationFrame(this.request);
  }

  private draw(scene: Scene, seconds: number): void {
    const { camera, cast, moving } = this.scenery;
    const ratio = Math.min(devicePixelRatio, FINEST_PIXEL_RATIO);
    const width = Math.round(camera.width * ratio);
    const height = Math.round(camera.height * ratio);
    const { canvas } = this;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const elapsed = Math.min(1, seconds - this.seconds);
    const followed = cast.ants.named(this.followed ?? 0);
    if (followed) camera.glideTowards(followed, elapsed);
    const shot: Shot = {
      pen: this.pen,
      camera,
      box: camera.box,
      density: camera.scale * ratio,
      seconds,
      idleSeconds: this.reducedMotion.matches ? 0 : seconds,
      elapsed,
      // Where frames are slow anyway, a fixed share would leave the picture blurred for many seconds.
      paintUntil: performance.now() + clamp(elapsed * 300, 6, 40),
      marks: this.marks,
      overlays: this.overlays,
    };
    cast.advance(shot);
    this.seconds = seconds;
    // For tests and benchmarks, which see only the page.
    Object.assign(canvas.dataset, { ants: cast.ants.shown.length, walking: cast.ants.walking });

    this.backdrop.draw(shot, scene);
    for (const layer of moving) inCells(shot, () => layer(shot, scene));
    inCells(shot, () => drawMarks(shot, cast));
    this.ripples = this.ripples.filter(({ began }) => seconds - began < RIPPLE_SECONDS);
    for (const ripple of this.ripples) inCells(shot, () => drawRipple(shot, ripple));
    for (const listener of this.listeners) listener();
  }
}
