import type { Notice } from "../messages.ts";
import type { Clock } from "./clock.ts";

const PULSE_MS = 1000;

/** Times a match's ticks, and tells the server once a second how it is keeping up. */
export class PulseTaker {
  private taken = { ticks: 0, tickMs: 0, longestTickMs: 0 };
  private dueAt = Number.POSITIVE_INFINITY;

  constructor(
    private readonly clock: Clock,
    private readonly notify: (notice: Notice) => void,
  ) {}

  time(tick: () => void): void {
    const start = this.clock.now();
    tick();
    const tookMs = this.clock.now() - start;
    this.taken.ticks++;
    this.taken.tickMs += tookMs;
    this.taken.longestTickMs = Math.max(this.taken.longestTickMs, tookMs);
  }

  /** Sends a pulse if one is due. Gives the time at which to call again. */
  flush(behindMs: number, stalled: number): number {
    const now = this.clock.now();
    const idle = this.taken.ticks === 0 && stalled === 0;
    if (now >= this.dueAt) {
      this.notify({ type: "pulse", ...this.taken, behindMs, stalled });
      this.taken = { ticks: 0, tickMs: 0, longestTickMs: 0 };
      this.dueAt = Number.POSITIVE_INFINITY;
    }
    // So the last pulse of a match that comes to rest is all zeros, and no gauge is left standing.
    if (!idle) this.dueAt = Math.min(this.dueAt, now + PULSE_MS);
    return this.dueAt;
  }
}
