import type { Pace, Request, Speed } from "@formicary/protocol";
import { type Clock, NEVER } from "./clock.ts";

/** A match ticks this long at a stretch, then lets commands and the thread's other matches in. */
const SLICE_MS = 10;
/** A match further behind than this lets the time go, and runs slower. No tick is skipped. */
const MOST_BEHIND_MS = 500;
/** So that `slowed` does not flicker. */
const SLOWED_FOR_MS = 2000;

/** Decides when ticks are taken, and nothing about what they do. */
export class Pacer {
  private paused = false;
  private owedTicks = 0;
  /** Undefined while no ticks are falling due. */
  private countedAt?: number;
  private slowedUntil = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly clock: Clock,
    private readonly ticksPerSecond: number,
    private speed: Speed,
  ) {}

  get pace(): Pace {
    return { speed: this.speed, paused: this.paused, slowed: this.clock.now() < this.slowedUntil };
  }

  /** Whether `run` would take a tick now. */
  get due(): boolean {
    if (this.paused) return false;
    return this.speed === "max" || this.owedAt(this.clock.now(), this.speed) >= 1;
  }

  /** How long the oldest tick that is due has waited. */
  get behindMs(): number {
    if (this.speed === "max" || !this.due) return 0;
    return ((this.owedAt(this.clock.now(), this.speed) - 1) * 1000) / (this.ticksPerSecond * this.speed);
  }

  set({ speed = this.speed, paused = this.paused }: Request<"pace">): void {
    if (speed === this.speed && paused === this.paused) return;
    this.speed = speed;
    this.paused = paused;
    this.rest();
  }

  /** The time until the next `run` will not be made up. */
  rest(): void {
    this.countedAt = undefined;
    this.owedTicks %= 1;
    this.slowedUntil = Number.NEGATIVE_INFINITY;
  }

  /** Calls `tick` for what is due, until it returns false or the slice is spent. Gives the time to run again. */
  run(tick: () => boolean): number {
    if (this.paused || this.ticksPerSecond === 0) return NEVER;
    const start = this.clock.now();
    const withinSlice = (): boolean => this.clock.now() - start < SLICE_MS;
    if (this.speed === "max") {
      while (tick() && withinSlice());
      return start;
    }

    const tickMs = 1000 / (this.ticksPerSecond * this.speed);
    this.owedTicks = this.owedAt(start, this.speed);
    this.countedAt = start;
    const mostOwed = 1 + MOST_BEHIND_MS / tickMs;
    if (this.owedTicks > mostOwed) {
      this.owedTicks = mostOwed;
      this.slowedUntil = start + SLOWED_FOR_MS;
    }
    while (this.owedTicks >= 1) {
      this.owedTicks--;
      if (!tick() || !withinSlice()) break;
    }
    return start + (1 - this.owedTicks) * tickMs;
  }

  private owedAt(now: number, speed: number): number {
    const owed = this.owedTicks + ((now - (this.countedAt ?? now)) * this.ticksPerSecond * speed) / 1000;
    // Ten tenths must make a tick, or the loop would wake again and again for what rounding left.
    return Math.round(owed * 1e9) / 1e9;
  }
}
