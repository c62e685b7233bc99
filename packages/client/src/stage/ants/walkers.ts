import type { Crowd } from "@formicary/protocol";
import { type Box, isWithin } from "../camera.ts";
import { clamp, TURN } from "../paint/blend.ts";
import { chance } from "../paint/noise.ts";
import type { Spot } from "../stage.ts";
import { Rekeying } from "./rekeying.ts";

/**
 * An ant, or a creature, as she is drawn. She chases a lead point, which chases her cell. Smoothing twice turns steps
 * that arrive unevenly into a steady walk, and eight directions into curves, for a lag of a cell or two.
 */
export interface Walker {
  readonly key: number;
  id: number;
  look: number;
  /** From jaws to tail, in cells. */
  length: number;
  x: number;
  y: number;
  /** In radians, clockwise from the right. */
  heading: number;
  /** Cells walked, which moves her legs. */
  walked: number;
  /** From 0 to 1: she grows out of an entrance, and shrinks into one. */
  presence: number;
  cellX: number;
  cellY: number;
  /** Where she stands once she has caught up with her cell. */
  goal: Spot;
  leadX: number;
  leadY: number;
  steppedAt: number;
  /** The time between her steps of late. */
  stepSeconds: number;
}

export interface Footing {
  /** How far from the middle of her cell an ant may stand. */
  spread: number;
  /** 1 in the open. */
  size: number;
  /** Where the middle of a cell is drawn. */
  middleOf(x: number, y: number): Spot;
  /** She is put down after a longer move, since a glide would take her through walls. */
  longestGlide: number;
}

const FRAME_SECONDS = 0.1;
const USUAL_STEP_SECONDS = 0.2;
const FADE_SECONDS = 0.3;
/** The lag of each smoothing, in steps. Less makes a walk pulse, and more cuts corners. */
const LAG = 0.62;

/** Follows a crowd from frame to frame, and moves its ants between the frames. */
export class Walkers {
  /** In the crowd's order. */
  present: Walker[] = [];
  /** Those to draw, with the ants who have left the crowd but are still fading. */
  inView: Walker[] = [];
  private leaving: Walker[] = [];
  private crowd?: Crowd;
  private seconds = 0;
  private briskStepSeconds = USUAL_STEP_SECONDS;

  /** @param lengthOf How many cells long a member with some look is. */
  constructor(
    private readonly footing: Footing,
    private readonly lengthOf: (look: number) => number,
  ) {}

  clear(): void {
    this.present = [];
    this.inView = [];
    this.leaving = [];
    this.crowd = undefined;
  }

  /** `haste` is how many times faster than usual ants walk, by the wall clock. */
  follow(crowd: Crowd, haste: number): void {
    if (haste > 0) this.briskStepSeconds = clamp(USUAL_STEP_SECONDS / haste, FRAME_SECONDS * 0.7, 2);
    if (crowd === this.crowd) return;
    // A keyframe gives everyone a new key, and at speed ants come and go too fast for fading.
    const follows = crowd.count > 0 && crowd.key[0] <= (this.present.at(-1)?.key ?? -1);
    const fades = haste <= 4 && follows;
    const before = this.present;
    const rekeyed = follows ? undefined : new Rekeying(before);
    const gone: Walker[] = [];
    let next = 0;
    this.present = [];
    for (let place = 0; place < crowd.count; place++) {
      while (follows && next < before.length && before[next].key < crowd.key[place])
        gone.push(before[next++]);
      const walker =
        follows && before[next]?.key === crowd.key[place]
          ? before[next++]
          : (rekeyed?.claim(crowd, place) ?? this.meet(crowd, place, fades));
      walker.id = crowd.id[place];
      walker.look = crowd.look[place];
      walker.length = this.lengthOf(walker.look) * this.footing.size;
      this.step(walker, crowd.x[place], crowd.y[place]);
      this.present.push(walker);
    }
    // Nothing fades while the stage is hidden, so only a bounded number are kept.
    if (fades) this.leaving = this.leaving.concat(gone, before.slice(next)).slice(-200);
    this.crowd = crowd;
  }

  named(id: number): Walker | undefined {
    return id === 0 ? undefined : this.present.find((walker) => walker.id === id);
  }

  advance(seconds: number, view: Box): void {
    this.seconds += seconds;
    this.inView = [];
    for (const walker of this.leaving) walker.presence -= seconds / FADE_SECONDS;
    this.leaving = this.leaving.filter(({ presence }) => presence > 0);
    for (const walker of this.leaving) this.move(walker, seconds, view);
    for (const walker of this.present) {
      walker.presence = Math.min(1, walker.presence + seconds / FADE_SECONDS);
      this.move(walker, seconds, view);
    }
  }

  private standingPlace(name: number, cellX: number, cellY: number): Spot {
    const { x, y } = this.footing.middleOf(cellX, cellY);
    const { spread } = this.footing;
    return { x: x + (chance(name, 0, 1) * 2 - 1) * spread, y: y + (chance(name, 0, 2) * 2 - 1) * spread };
  }

  private meet(crowd: Crowd, place: number, fades: boolean): Walker {
    const name = crowd.id[place] || crowd.key[place];
    const { x, y } = this.standingPlace(name, crowd.x[place], crowd.y[place]);
    return {
      key: crowd.key[place],
      id: crowd.id[place],
      look: crowd.look[place],
      length: 0,
      x,
      y,
      heading: chance(name, 0, 3) * TURN,
      walked: chance(name, 0, 4),
      presence: fades ? 0 : 1,
      cellX: crowd.x[place],
      cellY: crowd.y[place],
      goal: { x, y },
      leadX: x,
      leadY: y,
      steppedAt: this.seconds,
      stepSeconds: this.briskStepSeconds,
    };
  }

  private step(walker: Walker, cellX: number, cellY: number): void {
    const across = cellX - walker.cellX;
    const down = cellY - walker.cellY;
    if (across === 0 && down === 0) return;
    const brisk = this.briskStepSeconds;
    const waited = this.seconds - walker.steppedAt;
    // A long wait was a rest, which says nothing about her pace.
    const pace = waited > brisk * 4 ? walker.stepSeconds : (walker.stepSeconds * 2 + waited) / 3;
    walker.stepSeconds = clamp(pace, brisk, brisk * 3);
    walker.steppedAt = this.seconds;
    walker.cellX = cellX;
    walker.cellY = cellY;
    walker.goal = this.standingPlace(walker.id || walker.key, cellX, cellY);
    if (Math.max(Math.abs(across), Math.abs(down)) <= this.footing.longestGlide) return;
    walker.heading = Math.atan2(down, across);
    walker.x = walker.leadX = walker.goal.x;
    walker.y = walker.leadY = walker.goal.y;
  }

  private move(walker: Walker, seconds: number, view: Box): void {
    const pull = Math.min(1, seconds / (walker.stepSeconds * LAG + seconds / 2));
    walker.leadX += (walker.goal.x - walker.leadX) * pull;
    walker.leadY += (walker.goal.y - walker.leadY) * pull;
    const across = walker.leadX - walker.x;
    const down = walker.leadY - walker.y;
    walker.x += across * pull;
    walker.y += down * pull;
    if (!isWithin(view, walker.x, walker.y, 4)) return;

    this.inView.push(walker);
    const gap = Math.sqrt(across * across + down * down);
    if (gap < 0.02) return;
    walker.walked += gap * pull;
    const turn = Math.atan2(down, across) - walker.heading;
    walker.heading += (turn - Math.round(turn / TURN) * TURN) * Math.min(1, pull * 2);
  }
}
