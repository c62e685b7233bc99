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
import { lightOf, speedOf } from "../light.ts";
import type { NestScene, Spot, Stage } from "../stage.ts";
import { drawBrood } from "./brood.ts";
import { paintEarth } from "./earth.ts";
import { Plans } from "./plans.ts";
import { drawSky, drawSkylight, SKY_HEIGHT, SKYLIGHT_DEPTH } from "./sky.ts";
import { type Hill, hillsOf, TALLEST } from "./skyline.ts";
import { paintSeeds, seedsOf } from "./stores.ts";

const STARTING_SCALE = 11;

class Nest implements Scenery<NestScene> {
  readonly camera = new Camera(STARTING_SCALE, "top");
  private readonly footing: Footing = {
    spread: 0.3,
    size: 0.8,
    middleOf: (x, y): Spot => ({ x: x + 0.5, y: y + 0.5 }),
    longestGlide: 4,
  };
  readonly walkers = new Walkers(this.footing, lengthOf);
  readonly creatures = new Walkers(this.footing, creatureLengthOf);
  private readonly earth = new Chunks((patch, grid) => paintEarth(patch, grid, this.hills), 6);
  private readonly stores = new Chunks(paintSeeds, 2);
  private readonly plans = new Plans();
  private readonly finds = new Piles(0.6);
  private readonly ants = new AntPainter();
  private identity = "";
  private hills: Hill[] = [];
  private seeds?: { grid: Grid; facts: object; ground: Grid };

  readonly still: Layer<NestScene>[] = [
    (shot, { overview, pace }): void => drawSky(shot, lightOf(overview, pace)),
    (shot): void => this.earth.draw(shot),
    (shot, { overview, pace }): void => drawSkylight(shot, lightOf(overview, pace)),
    (shot): void => this.stores.draw(shot),
    (shot, { nest }): void => this.finds.draw(shot, nest.crowds.piles),
    (shot, { nest }): void => drawBrood(shot, nest.crowds.brood, nest.grids.ground),
    (shot, { nest }): void => this.plans.draw(shot, nest.grids.plan),
  ];

  readonly moving: Layer<NestScene>[] = [
    (shot, scene): void => this.ants.draw(shot, this.walkers.inView, scene, true),
  ];

  take(scene: NestScene): void {
    const { nest, overview, pace } = scene;
    const { width, height } = nest.grids.ground;
    const colony = overview.facts.colonies[nest.facts.colony];
    const entrance = colony?.entrances[0]?.nestX ?? width / 2;
    const identity = [overview.facts.map, nest.facts.colony, width, height, entrance].join();
    if (identity !== this.identity) {
      this.identity = identity;
      for (const kept of [this.earth, this.stores, this.walkers, this.creatures]) kept.clear();
      this.camera.keepWithin(
        { left: -1, top: -SKY_HEIGHT, right: width + 1, bottom: height + 1 },
        STARTING_SCALE,
      );
      this.camera.centreOn({ x: entrance + 0.5, y: -SKY_HEIGHT });
    }

    const hills = hillsOf(colony);
    if (JSON.stringify(hills) !== JSON.stringify(this.hills)) {
      this.hills = hills;
      this.earth.touch({ left: -Infinity, top: -TALLEST, right: Infinity, bottom: 6 });
    }
    const haste = speedOf(pace) * overview.facts.timelines.movement;
    this.walkers.follow(nest.crowds.ants, haste);
    this.creatures.follow(nest.crowds.creatures, haste);
  }

  prepare(shot: Shot, { nest, overview, pace }: NestScene): unknown[] {
    const { facts, grids, crowds } = nest;
    const { ground } = grids;
    if (this.seeds?.facts !== facts || this.seeds.ground !== ground) {
      this.seeds = { grid: seedsOf(ground, Object.values(facts.rooms)), facts, ground };
    }
    this.earth.prepare(shot, ground);
    this.stores.prepare(shot, this.seeds.grid);
    const { time, darkness } = lightOf(overview, pace);
    const sky = shot.box.top > SKYLIGHT_DEPTH ? "unseen" : `${time >> 1} ${darkness.toFixed(1)}`;
    return [this.earth.revision, this.stores.revision, grids.plan, crowds.brood, crowds.piles, sky];
  }
}

export function createNestStage(canvas: HTMLCanvasElement): Stage<NestScene> {
  return new CanvasStage(canvas, new Nest());
}
