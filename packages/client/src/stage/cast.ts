import type { Crowd } from "@formicary/protocol";
import { lengthOf } from "./ants/anatomy.ts";
import { AntPainter } from "./ants/ant-painter.ts";
import { workSeconds } from "./ants/stance.ts";
import type { Footing } from "./ants/steps.ts";
import { SPECKS_BELOW_SCALE } from "./ants/throng.ts";
import { Walkers } from "./ants/walkers.ts";
import { creatureLengthOf } from "./creatures/anatomy.ts";
import { drawHealth, drawSpidersAndBeetles, RaiderPainter } from "./creatures/creature-painter.ts";
import { blowsAmong, drawBlows, faceFoes } from "./fights/blows.ts";
import { Remains } from "./fights/remains.ts";
import type { Shot } from "./layer.ts";
import { speedOf } from "./light.ts";
import type { Scene } from "./stage.ts";

/** Everyone who walks in one space, and their fights. */
export class Cast {
  readonly ants: Walkers;
  readonly creatures: Walkers;
  private readonly remains = new Remains();
  private readonly antPainter = new AntPainter();
  private readonly raiderPainter = new RaiderPainter();

  constructor(footing: Footing) {
    this.ants = new Walkers(footing, lengthOf);
    this.creatures = new Walkers(footing, creatureLengthOf);
  }

  clear(): void {
    for (const kept of [this.ants, this.creatures, this.remains]) kept.clear();
  }

  /** `nest` is left out on the surface. */
  take({ overview, pace }: Scene, crowds: Record<"ants" | "creatures", Crowd>, nest?: number): void {
    const haste = speedOf(pace) * overview.facts.timelines.movement;
    this.ants.follow(crowds.ants, haste);
    this.creatures.follow(crowds.creatures, haste);
    this.remains.take(overview.events, nest);
  }

  advance({ elapsed, box, camera }: Shot): void {
    this.ants.advance(elapsed, box, camera.scale >= SPECKS_BELOW_SCALE);
    this.creatures.advance(elapsed, box);
    this.remains.advance(elapsed);
  }

  /** Ants go under a large creature, which their swarm would hide, and over raiders, who would hide them. */
  draw(shot: Shot, scene: Scene, inTheDark: boolean): void {
    const [ants, creatures] = [this.ants, this.creatures.inView()];
    const seconds = workSeconds(shot, scene);
    const blows = shot.camera.scale < SPECKS_BELOW_SCALE ? [] : blowsAmong(ants, creatures);
    faceFoes(blows, shot.elapsed);
    this.remains.draw(shot);
    this.raiderPainter.draw(shot, creatures, seconds);
    this.antPainter.draw(shot, ants, scene, inTheDark);
    drawSpidersAndBeetles(shot, creatures, seconds, inTheDark);
    drawHealth(shot, creatures);
    drawBlows(shot, blows, seconds);
  }
}
