import { bearing, clamp, TURN } from "../paint/blend.ts";
import { chance } from "../paint/noise.ts";
import type { Spot } from "../stage.ts";
import type { Columns } from "./walker.ts";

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

/** Turns a walker's cell into the spot that she makes for, and her steps into a pace. */
export class Steps {
  /** By the wall clock. */
  seconds = 0;
  private briskStepSeconds = USUAL_STEP_SECONDS;

  constructor(private readonly footing: Footing) {}

  /** `haste` is how many times faster than usual ants walk. A pause leaves the pace as it was. */
  keepPace(haste: number): void {
    if (haste > 0) this.briskStepSeconds = clamp(USUAL_STEP_SECONDS / haste, FRAME_SECONDS * 0.7, 2);
  }

  meet(columns: Columns, slot: number, x: number, y: number, fades: boolean): void {
    const { id, key, heading, walked, standing, presence, stepSeconds } = columns;
    const name = id[slot] || key[slot];
    heading[slot] = chance(name, 0, 3) * TURN;
    walked[slot] = chance(name, 0, 4);
    standing[slot] = 1;
    presence[slot] = fades ? 0 : 1;
    stepSeconds[slot] = this.briskStepSeconds;
    this.aim(columns, slot, x, y);
    this.putDown(columns, slot);
  }

  step(columns: Columns, slot: number, x: number, y: number, across: number, down: number): void {
    const { steppedAt, stepSeconds, heading } = columns;
    const waited = this.seconds - steppedAt[slot];
    const brisk = this.briskStepSeconds;
    // A long wait was a rest, which says nothing about her pace.
    const pace = waited > brisk * 4 ? stepSeconds[slot] : (stepSeconds[slot] * 2 + waited) / 3;
    stepSeconds[slot] = clamp(pace, brisk, brisk * 3);
    this.aim(columns, slot, x, y);
    if (Math.max(Math.abs(across), Math.abs(down)) <= this.footing.longestGlide) return;
    heading[slot] = bearing(across, down);
    this.putDown(columns, slot);
  }

  private aim(columns: Columns, slot: number, x: number, y: number): void {
    const { id, key, goalX, goalY, steppedAt } = columns;
    const name = id[slot] || key[slot];
    const middle = this.footing.middleOf(x, y);
    goalX[slot] = middle.x + (chance(name, 0, 1) * 2 - 1) * this.footing.spread;
    goalY[slot] = middle.y + (chance(name, 0, 2) * 2 - 1) * this.footing.spread;
    steppedAt[slot] = this.seconds;
  }

  private putDown(columns: Columns, slot: number): void {
    const { x, y, leadX, leadY, goalX, goalY } = columns;
    x[slot] = leadX[slot] = goalX[slot];
    y[slot] = leadY[slot] = goalY[slot];
  }
}
