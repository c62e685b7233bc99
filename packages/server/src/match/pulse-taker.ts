import type { Notice, Pulse } from "../messages.ts";
import { type Clock, NEVER } from "./clock.ts";

const PULSE_MS = 1000;

export interface Vitals extends Pick<Pulse, "behindMs" | "stalled" | "population"> {
  /** In a second. None if it takes all that it can get. */
  ticksWanted?: number;
}

/** Times a match's ticks, and tells the server once a second how it is keeping up. */
export class PulseTaker {
  private taken = { ticks: 0, tickMs: 0, longestTickMs: 0 };
  private framesMs = 0;
  private dueAt = NEVER;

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

  timeFrames<Result>(send: () => Result): Result {
    const start = this.clock.now();
    const result = send();
    this.framesMs += this.clock.now() - start;
    return result;
  }

  /** Sends a pulse if one is due. Gives the time at which to call again. */
  flush({ ticksWanted, ...vitals }: Vitals): number {
    const now = this.clock.now();
    const idle = this.taken.ticks === 0 && vitals.stalled === 0;
    if (now >= this.dueAt) {
      this.notify({ type: "pulse", ...this.taken, ...vitals, load: this.loadAt(ticksWanted) });
      this.framesMs = 0;
      this.taken = { ticks: 0, tickMs: 0, longestTickMs: 0 };
      this.dueAt = NEVER;
    }
    // So the last pulse of a match that comes to rest is all zeros, and no gauge is left standing.
    if (!idle) this.dueAt = Math.min(this.dueAt, now + PULSE_MS);
    return this.dueAt;
  }

  /** By the ticks that it wants and not those that it got, or a match would seem lighter for being starved. */
  private loadAt(ticksWanted: number | undefined): number {
    const { ticks, tickMs } = this.taken;
    if (ticks === 0) return 0;
    return ticksWanted === undefined ? 1 : ((tickMs / ticks) * ticksWanted + this.framesMs) / PULSE_MS;
  }
}
