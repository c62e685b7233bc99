import type { Grid } from "@formicary/protocol";
import { type Box, Camera } from "../camera.ts";
import { CanvasStage } from "../canvas-stage.ts";
import { Cast } from "../cast.ts";
import { Chunks } from "../chunks.ts";
import { digestOf } from "../digest.ts";
import { Fog, NEST_FOG } from "../fog/fog.ts";
import { PILE_REACH, Piles } from "../food.ts";
import type { Layer, Shot } from "../layer.ts";
import { type Light, lightOf } from "../light.ts";
import { drawRainOnSkyline, Rain } from "../rain.ts";
import type { Scenery } from "../scenery.ts";
import { drawAlarms } from "../signs/alarms.ts";
import { drawFlagRings, drawPennants, flagsIn, ringsOf, type ShownFlag } from "../signs/flags.ts";
import { drawPossessed } from "../signs/possessed.ts";
import type { NestScene, Spot, Stage } from "../stage.ts";
import { drawVeil } from "../veil.ts";
import { drawBrood } from "./brood.ts";
import { paintEarth } from "./earth.ts";
import { footholdAt } from "./foothold.ts";
import { Plans } from "./plans.ts";
import { seedPainter } from "./seed-tiles.ts";
import { drawSky, drawSkylight, SKY_HEIGHT, SKYLIGHT_DEPTH } from "./sky.ts";
import { type Hill, hillsOf, skylineAt, TALLEST } from "./skyline.ts";
import { seedsOf } from "./stores.ts";

const STARTING_SCALE = 11;

const flags = ({ overview, nest }: NestScene): ShownFlag[] => flagsIn(overview, nest.facts.colony);

class Nest implements Scenery<NestScene> {
  readonly camera = new Camera(STARTING_SCALE, "top");
  readonly cast = new Cast({
    spread: 0.3,
    size: 0.8,
    middleOf: (x, y): Spot =>
      this.seeds ? footholdAt(this.seeds.ground, this.seeds.grid, this.hills, x, y) : { x, y },
    longestGlide: 4,
  });
  private readonly earth = new Chunks((patch, grid) => paintEarth(patch, grid, this.hills), 6);
  private readonly stores = new Chunks(seedPainter(), 2);
  private readonly plans = new Plans();
  private readonly finds = new Piles(0.6);
  private readonly fog = new Fog(NEST_FOG);
  private readonly rain = new Rain();
  private identity = "";
  private cuts?: number;
  private hills: Hill[] = [];
  private seeds?: { grid: Grid; facts: object; ground: Grid };

  readonly still: Layer<NestScene>[] = [
    (shot, scene): void => drawSky(shot, this.light(scene)),
    (shot): void => this.earth.draw(shot),
    (shot, scene): void => drawSkylight(shot, this.light(scene)),
    (shot): void => this.stores.draw(shot),
    (shot, { nest }): void => this.finds.draw(shot, nest.crowds.piles),
    (shot, { nest }): void => drawBrood(shot, nest.crowds.brood, nest.grids.ground),
    drawVeil,
    (shot, { nest }): void => this.plans.draw(shot, nest.grids.plan),
    (shot, scene): void => drawFlagRings(shot, flags(scene)),
  ];

  readonly moving: Layer<NestScene>[] = [
    (shot): void => this.fog.draw(shot),
    (shot, { overview, nest }): void => drawAlarms(shot, overview, nest.facts.colony),
    (shot, scene): void => this.cast.draw(shot, scene, true),
    (shot, scene): void => drawPennants(shot, flags(scene)),
    (shot): void => drawRainOnSkyline(shot, this.rain.strength, (x) => skylineAt(this.hills, x)),
    (shot, { overview }): void => drawPossessed(shot, overview, this.cast.ants),
  ];

  take(scene: NestScene): void {
    const { nest, overview } = scene;
    const { ground } = nest.grids;
    const { width, height } = ground;
    const colony = overview.facts.colonies[nest.facts.colony];
    const entrance = colony?.entrances[0]?.nestX ?? width / 2;
    const identity = [overview.facts.map, nest.facts.colony, width, height, entrance].join();
    if (identity !== this.identity) {
      this.identity = identity;
      for (const kept of [this.earth, this.stores, this.cast, this.fog]) kept.clear();
      this.camera.keepWithin(
        { left: -1, top: -SKY_HEIGHT, right: width + 1, bottom: height + 1 },
        STARTING_SCALE,
      );
      this.camera.centreOn({ x: entrance + 0.5, y: -SKY_HEIGHT });
    }

    if (scene.cuts !== this.cuts) {
      for (const kept of [this.cast, this.fog, this.rain]) kept.clear();
      for (const painted of [this.earth, this.stores]) painted.hurry();
    }
    this.cuts = scene.cuts;

    const hills = hillsOf(colony);
    if (JSON.stringify(hills) !== JSON.stringify(this.hills)) {
      this.hills = hills;
      this.earth.touch({ left: -Infinity, top: -TALLEST, right: Infinity, bottom: 6 });
    }
    const { facts } = nest;
    if (this.seeds?.facts !== facts || this.seeds.ground !== ground) {
      this.seeds = { grid: seedsOf(ground, Object.values(facts.rooms)), facts, ground };
    }
    this.cast.take(scene, nest.crowds, nest.facts.colony);
    this.fog.take(nest.grids.sight);
    this.rain.take(overview.facts.raining);
  }

  prepare(shot: Shot, { nest, cuts }: NestScene): string {
    this.earth.prepare(shot, nest.grids.ground);
    if (this.seeds) this.stores.prepare(shot, this.seeds.grid);
    this.rain.advance(shot.elapsed);
    return `${this.identity} ${cuts}`;
  }

  causes(box: Box, scene: NestScene): unknown[] {
    const { grids, crowds } = scene.nest;
    const { time, darkness, gloom } = this.light(scene);
    return [
      this.earth.revisionIn(box),
      this.stores.revisionIn(box),
      this.plans.revisionIn(box, grids.plan),
      // Brood lie on the floor, however far below their cells that is.
      digestOf(crowds.brood, { ...box, top: -Infinity, bottom: Infinity }, 2),
      digestOf(crowds.piles, box, PILE_REACH),
      box.top > SKYLIGHT_DEPTH ? "unseen" : `${time >> 1} ${darkness.toFixed(1)} ${gloom}`,
      ringsOf(flags(scene)),
    ];
  }

  private light({ overview, pace }: NestScene): Light {
    return lightOf(overview, pace, this.rain.gloom);
  }
}

export function createNestStage(canvas: HTMLCanvasElement): Stage<NestScene> {
  return new CanvasStage(canvas, new Nest());
}
