import type { Grid } from "@formicary/protocol";
import { type Box, Camera } from "../camera.ts";
import { CanvasStage } from "../canvas-stage.ts";
import { Cast } from "../cast.ts";
import { Chunks } from "../chunks.ts";
import { digestOf } from "../digest.ts";
import { Fog, SURFACE_FOG } from "../fog/fog.ts";
import { PILE_REACH, Piles } from "../food.ts";
import type { Layer, Shot } from "../layer.ts";
import { type Light, lightOf } from "../light.ts";
import { css } from "../paint/blend.ts";
import { drawRainOnLand, Rain } from "../rain.ts";
import type { Scenery } from "../scenery.ts";
import { drawAlarms } from "../signs/alarms.ts";
import { drawFlagRings, drawPennants, flagsIn, ringsOf } from "../signs/flags.ts";
import { drawPossessed } from "../signs/possessed.ts";
import { drawComingWave } from "../signs/wave.ts";
import type { Spot, Stage, SurfaceScene } from "../stage.ts";
import { drawVeil } from "../veil.ts";
import { drawBeyond, drawLight } from "./air.ts";
import { drawFireflies } from "./fireflies.ts";
import { drawGlints } from "./glints.ts";
import { Heaps } from "./heaps.ts";
import { paintLand } from "./land.ts";
import { middlesOf } from "./meander.ts";
import { drawHearths, drawPlaques, type Mound, moundsOf } from "./mounds.ts";
import { drawSites } from "./sites.ts";
import { paintHeat, paintTrails } from "./trails.ts";

const STARTING_SCALE = 10;
/** In pixels to a cell. Scent changes every second, and more chunks would show no more of it. */
const FINEST_SCENT = 24;

const mounds = ({ overview }: SurfaceScene): Mound[] => moundsOf(Object.values(overview.facts.colonies));

class Surface implements Scenery<SurfaceScene> {
  readonly camera = new Camera(STARTING_SCALE, "middle");
  readonly cast = new Cast({
    spread: 0.7,
    size: 1,
    middleOf: (x, y): Spot => this.middleOf(x, y),
    longestGlide: 12,
  });
  private readonly land = new Chunks(paintLand, 12);
  private readonly trails = new Chunks(
    (patch, scent) => this.ground && paintTrails(patch, scent, this.ground),
    5,
    FINEST_SCENT,
  );
  private readonly heat = new Chunks(
    (patch, scent) => this.ground && paintHeat(patch, scent, this.ground),
    5,
    FINEST_SCENT,
  );
  private readonly heaps = new Heaps();
  private readonly piles = new Piles(0.9);
  private readonly fog = new Fog(SURFACE_FOG);
  private readonly rain = new Rain();
  private ground?: Grid;
  private middleOf = (x: number, y: number): Spot => ({ x, y });
  private cuts?: number;

  readonly still: Layer<SurfaceScene>[] = [
    (shot): void => this.land.draw(shot),
    (shot): void => this.trails.draw(shot),
    (shot, scene): void => this.heaps.draw(shot, mounds(scene)),
    (shot, scene): void => drawLight(shot, this.light(scene)),
    (shot, scene): void => drawHearths(shot, mounds(scene), this.light(scene).darkness),
    drawVeil,
    (shot): void => this.heat.draw(shot),
    (shot, { surface }): void => drawBeyond(shot, surface.grids.ground),
    (shot, { overview }): void => drawFlagRings(shot, flagsIn(overview)),
    (shot, scene): void => this.piles.draw(shot, scene.surface.crowds.piles, this.light(scene).darkness),
  ];

  readonly moving: Layer<SurfaceScene>[] = [
    (shot, scene): void => drawGlints(shot, scene.surface.grids.ground, this.light(scene).darkness),
    (shot, scene): void => this.fog.draw(shot, this.light(scene).darkness),
    (shot, { overview }): void => drawSites(shot, Object.values(overview.facts.colonies)),
    (shot, { overview }): void => drawAlarms(shot, overview),
    (shot, scene): void =>
      this.cast.draw(shot, scene, this.light(scene).darkness > 0.5 || shot.overlays.has("jobs")),
    (shot, scene): void => drawPlaques(shot, mounds(scene)),
    (shot, { overview }): void => drawPennants(shot, flagsIn(overview)),
    (shot, scene): void =>
      drawFireflies(shot, scene.surface.grids.ground, this.light(scene).darkness * (1 - this.rain.strength)),
    (shot): void => drawRainOnLand(shot, this.rain.strength),
    (shot, { overview }): void => drawPossessed(shot, overview, this.cast.ants),
    (shot, { overview }): void => drawComingWave(shot, overview),
  ];

  take(scene: SurfaceScene): void {
    const { surface, overview } = scene;
    if (scene.cuts !== this.cuts) {
      for (const kept of [this.cast, this.fog, this.rain]) kept.clear();
      for (const painted of [this.land, this.trails, this.heat]) painted.hurry();
    }
    this.cuts = scene.cuts;
    if (surface.grids.ground !== this.ground) this.middleOf = middlesOf(surface.grids.ground);
    this.ground = surface.grids.ground;
    const { width, height } = this.ground;
    this.camera.keepWithin({ left: 0, top: 0, right: width, bottom: height });
    this.cast.take(scene, surface.crowds);
    this.fog.take(surface.grids.sight);
    this.rain.take(overview.facts.raining);
  }

  prepare(shot: Shot, scene: SurfaceScene): string {
    const { surface, scent } = scene;
    this.land.prepare(shot, surface.grids.ground);
    const [shown, hidden] = shot.overlays.has("scent") ? [this.heat, this.trails] : [this.trails, this.heat];
    hidden.clear();
    if (scent) shown.prepare(shot, scent.grids.scent);
    else shown.clear();
    this.rain.advance(shot.elapsed);
    return `${scene.cuts} ${this.light(scene).darkness > 0.5}`;
  }

  causes(box: Box, scene: SurfaceScene): unknown[] {
    const signs = JSON.stringify([mounds(scene), ringsOf(flagsIn(scene.overview))]);
    const revisions = [this.land, this.trails, this.heat].map((chunks) => chunks.revisionIn(box));
    const piles = digestOf(scene.surface.crowds.piles, box, PILE_REACH);
    return [...revisions, piles, signs, css(this.light(scene).tint)];
  }

  private light({ overview, pace }: SurfaceScene): Light {
    return lightOf(overview, pace, this.rain.gloom);
  }
}

export function createSurfaceStage(canvas: HTMLCanvasElement): Stage<SurfaceScene> {
  return new CanvasStage(canvas, new Surface());
}
