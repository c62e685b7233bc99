import { type Crowd, emptyCrowd } from "@formicary/protocol";
import type { Box } from "../camera.ts";
import { bearing, clamp } from "../paint/blend.ts";
import type { Spot } from "../stage.ts";
import { type Footing, Steps } from "./steps.ts";
import { byKey, byName, NEWCOMER } from "./succession.ts";
import { columnsFor, turned, Walker } from "./walker.ts";

const NOBODY: Crowd = emptyCrowd(0);
const FADE_SECONDS = 0.3;
/** Nothing fades while the stage is hidden, so only so many are kept. */
const MOST_LEAVING = 200;
/** The lag of each smoothing, in steps. Less makes a walk pulse, and more cuts corners. */
const LAG = 0.62;
/** In cells. Someone this far outside the view may reach into it. */
const MARGIN = 4;
/** In cells. Someone this near her lead point stands still. */
const ARRIVED = 0.02;

/**
 * Follows a crowd from frame to frame, and moves its members between the frames. Each chases a lead point, which
 * chases her cell. Smoothing twice turns steps that arrive unevenly into a steady walk, and eight directions into
 * curves, for a lag of a cell or two.
 */
export class Walkers {
  /** Each keeps one slot for as long as she is drawn, so that a new crowd moves nothing. */
  columns = columnsFor(0);
  /** The slots of those to draw: the crowd's members in view, and those who have left it but are still fading. */
  shown = new Uint32Array(0);
  /** How many of those were under way in the last frame. */
  walking = 0;
  private crowd = NOBODY;
  /** For each member of the crowd. */
  private slots: Int32Array = new Int32Array(0);
  private leaving: number[] = [];
  private vacant: number[] = [];
  /** No slot from this one on has been given out. */
  private used = 0;
  private readonly steps: Steps;

  /** @param lengthOf How many cells long a member with some look is. */
  constructor(
    private readonly footing: Footing,
    private readonly lengthOf: (look: number) => number,
  ) {
    this.steps = new Steps(footing);
  }

  /** In the crowd's order. */
  get present(): Walker[] {
    return Array.from(this.slots, (slot) => this.at(slot));
  }

  at(slot: number): Walker {
    return new Walker(this.columns, slot);
  }

  /** Those to draw, or the first so many of them who have some kind of look. */
  inView(looks: (look: number) => boolean = () => true, most = Infinity): Walker[] {
    const { shown, columns } = this;
    const found: Walker[] = [];
    for (let next = 0; next < shown.length && found.length < most; next++) {
      if (looks(columns.look[shown[next]])) found.push(this.at(shown[next]));
    }
    return found;
  }

  /** Those to draw who may be within `reach` of one of these spots: all who are, and some a little further. */
  around(spots: readonly Spot[], reach: number): Walker[] {
    // Squares wrap round, which keeps the table small and only lets in a few more.
    const squareOf = (x: number, y: number): number => (((y / reach) & 127) << 7) | ((x / reach) & 127);
    const wanted = new Uint8Array(128 * 128);
    for (const { x, y } of spots) {
      for (const down of [-reach, 0, reach]) {
        for (const across of [-reach, 0, reach]) wanted[squareOf(x + across, y + down)] = 1;
      }
    }
    const { x, y } = this.columns;
    const found: Walker[] = [];
    for (const slot of this.shown) if (wanted[squareOf(x[slot], y[slot])]) found.push(this.at(slot));
    return found;
  }

  named(id: number): Walker | undefined {
    const member = id === 0 ? -1 : this.crowd.id.indexOf(id);
    return member < 0 || member >= this.crowd.count ? undefined : this.at(this.slots[member]);
  }

  clear(): void {
    this.crowd = NOBODY;
    this.slots = new Int32Array(0);
    this.leaving = [];
    this.vacant = [];
    this.used = 0;
    this.shown = this.shown.subarray(0, 0);
  }

  /** `haste` is how many times faster than usual ants walk, by the wall clock. */
  follow(crowd: Crowd, haste: number): void {
    this.steps.keepPace(haste);
    const before = this.crowd;
    if (crowd === before) return;
    const follows = crowd.count > 0 && crowd.key[0] <= (before.key[before.count - 1] ?? -1);
    // At speed ants come and go too fast for fading.
    const fades = haste <= 4 && follows;
    const { places, gone } = (follows ? byKey : byName)(before, crowd);
    this.dismiss(gone, fades);
    this.makeRoom(crowd.count + this.leaving.length);

    const { steps, columns } = this;
    const slots = new Int32Array(crowd.count);
    for (let member = 0; member < crowd.count; member++) {
      const was = places[member];
      const x = crowd.x[member];
      const y = crowd.y[member];
      const slot = was === NEWCOMER ? (this.vacant.pop() ?? this.used++) : this.slots[was];
      slots[member] = slot;
      if (was === NEWCOMER || !follows || crowd.look[member] !== before.look[was])
        this.dress(slot, crowd, member);
      if (was === NEWCOMER) steps.meet(columns, slot, x, y, fades);
      else if (x !== before.x[was] || y !== before.y[was])
        steps.step(columns, slot, x, y, x - before.x[was], y - before.y[was]);
    }
    this.crowd = crowd;
    this.slots = slots;
  }

  /** Without `showsGait`, as from far off, nobody turns or moves her legs. */
  advance(seconds: number, view: Box, showsGait = true): void {
    this.steps.seconds += seconds;
    const { x, y, leadX, leadY, goalX, goalY, stepSeconds, standing, presence, walked, heading } =
      this.columns;
    const [left, right] = [view.left - MARGIN, view.right + MARGIN];
    const [top, bottom] = [view.top - MARGIN, view.bottom + MARGIN];
    const fade = seconds / FADE_SECONDS;
    const shown = new Uint32Array(this.shown.buffer);
    let [count, walking] = [0, 0];
    for (let slot = 0, end = this.used; slot < end; slot++) {
      if (standing[slot] !== 1 || presence[slot] < 1) {
        presence[slot] = clamp(presence[slot] + fade * standing[slot], 0, 1);
        if (standing[slot] !== 1 && presence[slot] === 0) continue;
      }
      const pull = Math.min(1, seconds / (stepSeconds[slot] * LAG + seconds / 2));
      const nextLeadX = leadX[slot] + (goalX[slot] - leadX[slot]) * pull;
      const nextLeadY = leadY[slot] + (goalY[slot] - leadY[slot]) * pull;
      const across = nextLeadX - x[slot];
      const down = nextLeadY - y[slot];
      const nextX = x[slot] + across * pull;
      const nextY = y[slot] + down * pull;
      leadX[slot] = nextLeadX;
      leadY[slot] = nextLeadY;
      x[slot] = nextX;
      y[slot] = nextY;
      if (nextX < left || nextX > right || nextY < top || nextY > bottom) continue;

      shown[count++] = slot;
      const gap = Math.sqrt(across * across + down * down);
      if (gap < ARRIVED) continue;
      walking++;
      if (!showsGait) continue;
      walked[slot] += gap * pull;
      heading[slot] = turned(heading[slot], bearing(across, down), pull * 2);
    }
    this.shown = shown.subarray(0, count);
    this.walking = walking;
  }

  /** `gone` counts within the crowd. Also vacates the slots of those who have faded. */
  private dismiss(gone: readonly number[], fades: boolean): void {
    const { standing, presence } = this.columns;
    const left = this.leaving.concat(gone.map((member) => this.slots[member]));
    const firstKept = fades ? left.length - MOST_LEAVING : left.length;
    this.leaving = [];
    left.forEach((slot, order) => {
      if (order < firstKept) presence[slot] = 0;
      standing[slot] = presence[slot] > 0 ? -1 : 0;
      (presence[slot] > 0 ? this.leaving : this.vacant).push(slot);
    });
  }

  private makeRoom(count: number): void {
    if (count <= this.columns.key.length) return;
    this.columns = columnsFor(count * 2, this.columns);
    this.shown = new Uint32Array(count * 2).subarray(0, 0);
  }

  private dress(slot: number, crowd: Crowd, member: number): void {
    const { key, id, look, length } = this.columns;
    key[slot] = crowd.key[member];
    id[slot] = crowd.id[member];
    look[slot] = crowd.look[member];
    length[slot] = this.lengthOf(look[slot]) * this.footing.size;
  }
}
