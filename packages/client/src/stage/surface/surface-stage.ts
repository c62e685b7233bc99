import type { Grid } from "@formicary/protocol";
import { lengthOf } from "../ants/anatomy.ts";
import { AntPainter } from "../ants/ant-painter.ts";
import { type Footing, Walkers } from "../ants/walkers.ts";
import { Camera } from "../camera.ts";
import { CanvasStage } from "../canvas-stage.ts";
import { Chunks } from "../chunks.ts";
import { creatureLengthOf } from "../creatures/anatomy.ts";
import { Piles } from "../food.ts";
import type { Layer, Scenery, Shot } from "../layer.ts";
import { type Light, lightOf, speedOf } from "../light.ts";
import { css } from "../paint/blend.ts";
import type { Spot, Stage, SurfaceScene } from "../stage.ts";
import { drawBeyond, drawLight } from "./air.ts";
import { drawFireflies } from "./fireflies.ts";
import { drawGlints } from "./glints.ts";
import { paintLand } from "./land.ts";
import { drawnMiddleOf } from "./meander.ts";
import { drawMounds, type Mound, moundsOf } from "./mounds.ts";
import { drawSites } from "./sites.ts";
import { paintTrails } from "./trails.ts";

const STARTING_SCALE = 10;

const light = ({ overview, pace }: SurfaceScene): Light => lightOf(overview, pace);
const mounds = ({ overview }: SurfaceScene): Mound[] => moundsOf(Object.values(overview.facts.colonies));

class Surface implements Scenery<SurfaceScene> {
  readonly camera = new Camera(STARTING_SCALE, "middle");
  private readonly footing: Footing = {
    spread: 0.55,
    size: 1,
    middleOf: (x, y): Spot => (this.ground ? drawnMiddleOf(this.ground, x, y) : { x, y }),
    longestGlide: 12,
  };
  readonly walkers = new Walkers(this.footing, lengthOf);
  readonly creatures = new Walkers(this.footing, creatureLengthOf);
  private readonly land = new Chunks(paintLand, 12);
  private readonly trails = new Chunks(paintTrails, 5);
  private readonly piles = new Piles(0.9);
  private readonly ants = new AntPainter();
  private ground?: Grid;

  readonly still: Layer<SurfaceScene>[] = [
    (shot): void => this.land.draw(shot),
    (shot): void => this.trails.draw(shot),
    (shot, scene): void => drawMounds(shot, mounds(scene)),

    (shot, scene): void => drawLight(shot, light(scene)),
    (shot, { surface }): void => drawBeyond(shot, surface.grids.ground),
  ];

  readonly moving: Layer<SurfaceScene>[] = [
    (shot, { surface }): void => this.piles.draw(shot, surface.crowds.piles),
    (shot, scene): void => drawGlints(shot, scene.surface.grids.ground, light(scene).darkness),
    (shot, { overview }): void => drawSites(shot, Object.values(overview.facts.colonies)),
    (shot, scene): void => this.ants.draw(shot, this.walkers.inView, scene, light(scene).darkness > 0.5),
    (shot, scene): void => drawFireflies(shot, scene.surface.grids.ground, light(scene).darkness),
  ];

  take({ surface, overview, pace }: SurfaceScene): void {
    this.ground = surface.grids.ground;
    const { width, height } = this.ground;
    this.camera.keepWithin({ left: 0, top: 0, right: width, bottom: height });
    const haste = speedOf(pace) * overview.facts.timelines.movement;
    this.walkers.follow(surface.crowds.ants, haste);
    this.creatures.follow(surface.crowds.creatures, haste);
  }

  prepare(shot: Shot, scene: SurfaceScene): unknown[] {
    const { surface, scent } = scene;
    this.land.prepare(shot, surface.grids.ground);
    if (scent) this.trails.prepare(shot, scent.grids.scent);
    else this.trails.clear();
    return [this.land.revision, this.trails.revision, JSON.stringify(mounds(scene)), css(light(scene).tint)];
  }
}

export function createSurfaceStage(canvas: HTMLCanvasElement): Stage<SurfaceScene> {
  return new CanvasStage(canvas, new Surface());
}
