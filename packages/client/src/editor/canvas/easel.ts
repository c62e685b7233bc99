import { pixelRatio } from "../../stage/animation.ts";
import { type Box, Camera, CLOSEST_FIT, isWithin } from "../../stage/camera.ts";
import { inCells, type Shot } from "../../stage/layer.ts";
import { type Pen, penOf } from "../../stage/paint/pen.ts";
import type { Pixel, Spot } from "../../stage/stage.ts";
import { type Space, sizeOf } from "../map/space.ts";
import { drawLabels, Figures } from "./figures.ts";
import { Ground } from "./ground.ts";
import { drawCursor, drawEdge, drawGrid, drawMirror, drawProblems, drawSelection } from "./guides.ts";
import type { Scene } from "./scene.ts";

const PAINTING_MS = 8;
/** In CSS pixels beside the whole of a map. */
const SIDE_MARGIN = 12;
/** In CSS pixels to a cell: near enough to tell one from the next. */
const CLOSE_LOOK = 16;

/** The editor's canvas. It draws only while there is something new to show. */
export class Easel {
  private readonly pen: Pen;
  private readonly observer = new ResizeObserver(() => this.refit());
  private readonly figures = new Figures();
  private readonly surface = new Ground("surface");
  private nest = new Ground("nest");
  /** Each space is found as it was left, unless its size has changed. */
  private readonly views = new Map<Space, { camera: Camera; size: string }>();
  private camera = new Camera(1, "middle");
  private scene?: Scene;
  private isStale = true;
  private request?: number;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.pen = penOf(canvas, false);
    this.observer.observe(canvas);
  }

  /** CSS pixels to a cell. */
  get scale(): number {
    return this.camera.scale;
  }

  show(scene: Scene): void {
    const { space } = scene;
    const { width, height } = sizeOf(scene.map, space);
    const size = `${width} ${height}`;
    if (space !== "surface" && space !== this.scene?.space) this.nest = new Ground("nest");
    this.scene = scene;
    const kept = this.views.get(space);
    const view = kept?.size === size ? kept : { camera: new Camera(0, "middle"), size };
    this.views.set(space, view);
    if (view.camera === this.camera) this.wake();
    else {
      this.camera = view.camera;
      this.refit();
    }
  }

  cellAt(pixel: Pixel): Spot {
    const { x, y } = this.camera.spotAt(pixel);
    return { x: Math.floor(x), y: Math.floor(y) };
  }

  get middle(): Pixel {
    return { left: this.camera.width / 2, top: this.camera.height / 2 };
  }

  panBy(left: number, top: number): void {
    this.camera.panBy(left, top);
    this.wake();
  }

  zoomAt(pixel: Pixel, factor: number): void {
    this.camera.zoomAt(pixel, factor);
    this.wake();
  }

  showAll(): void {
    this.zoomAt(this.middle, 0);
  }

  lookAt({ x, y }: Spot): void {
    this.zoomAt(this.middle, Math.max(1, CLOSE_LOOK / this.scale));
    this.camera.centreOn({ x: x + 0.5, y: y + 0.5 });
  }

  keepInView({ x, y }: Spot): void {
    const { top, bottom } = clearanceOf(this.canvas);
    const { left: across, top: down } = this.camera.pixelOf({ x: x + 0.5, y: y + 0.5 });
    if (across > 0 && across < this.camera.width && down > top && down < this.camera.height - bottom) return;
    this.camera.centreOn({ x: x + 0.5, y: y + 0.5 });
    this.wake();
  }

  dispose(): void {
    this.observer.disconnect();
    if (this.request !== undefined) cancelAnimationFrame(this.request);
  }

  private refit(): void {
    const { clientWidth, clientHeight } = this.canvas;
    if (!this.scene || clientWidth === 0 || clientHeight === 0) return;
    const { camera } = this;
    const world = worldOf(this.scene, this.canvas);
    const { box } = camera;
    const { width, height } = sizeOf(this.scene.map, this.scene.space);
    const showedAll = camera.width === 0 || (isWithin(box, 0, 0, 0) && isWithin(box, width, height, 0));
    camera.resize(clientWidth, clientHeight);
    camera.keepWithin(world, showedAll ? 0 : camera.scale);
    this.wake();
  }

  private wake(): void {
    this.isStale = true;
    this.request ??= requestAnimationFrame(() => this.frame());
  }

  private frame(): void {
    this.request = undefined;
    const { scene, camera, pen } = this;
    if (!scene || camera.width === 0) return;
    const ratio = pixelRatio();
    const shot: Shot = {
      pen,
      camera,
      box: camera.box,
      density: camera.scale * ratio,
      seconds: 0,
      idleSeconds: 0,
      elapsed: 0,
      paintUntil: performance.now() + PAINTING_MS,
      marks: { selected: new Set() },
      overlays: new Set(),
    };
    const ground = scene.space === "surface" ? this.surface : this.nest;
    const hasPainted = ground.prepare(shot, scene);
    if (hasPainted || this.isStale) this.draw(shot, scene, ground, ratio);
    this.isStale = false;
    if (hasPainted) this.request = requestAnimationFrame(() => this.frame());
  }

  private draw(shot: Shot, scene: Scene, ground: Ground, ratio: number): void {
    const { camera } = shot;
    const [width, height] = [Math.round(camera.width * ratio), Math.round(camera.height * ratio)];
    if (this.canvas.width !== width || this.canvas.height !== height)
      Object.assign(this.canvas, { width, height });
    const layers = [
      (): void => ground.draw(shot, scene),
      drawGrid,
      drawEdge,
      drawMirror,
      (): void => this.figures.draw(shot, scene),
      drawSelection,
      drawLabels,
      drawCursor,
      drawProblems,
    ];
    for (const layer of layers) inCells(shot, () => layer(shot, scene));
  }
}

/** CSS pixels that panels may cover. The stylesheet that places them says how many. */
function clearanceOf(canvas: HTMLCanvasElement): { top: number; bottom: number } {
  const style = getComputedStyle(canvas);
  const pixels = (name: string): number =>
    Math.min(canvas.clientHeight * 0.4, Number.parseFloat(style.getPropertyValue(name)));
  return { top: pixels("--clear-top"), bottom: pixels("--clear-bottom") };
}

/** The space, with margins that are the right number of pixels when all of it is in view. */
function worldOf({ map, space }: Scene, canvas: HTMLCanvasElement): Box {
  const { width, height } = sizeOf(map, space);
  const { top, bottom } = clearanceOf(canvas);
  const sky = space === "surface" ? 0 : 4;
  const [across, down] = [canvas.clientWidth - SIDE_MARGIN * 2, canvas.clientHeight - top - bottom];
  const scale = Math.min(across / width, down / (height + sky), CLOSEST_FIT);
  const side = SIDE_MARGIN / scale;
  return { left: -side, top: -sky - top / scale, right: width + side, bottom: height + bottom / scale };
}
