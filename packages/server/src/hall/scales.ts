import type { Notice } from "../messages.ts";
import type { Weight } from "./weight.ts";

/** What each match asks of this server. */
export class Scales {
  /** Kept while a match is put away, so that it comes back at its measured size. */
  readonly weights = new Map<string, Weight>();
  /** On a thread still, the longest asleep first. */
  readonly asleep = new Set<string>();

  sizeOf(match: string): number {
    return this.weights.get(match)?.size ?? 0;
  }

  loadOf(match: string): number {
    return this.asleep.has(match) ? 0 : (this.weights.get(match)?.load ?? 0);
  }

  /** What those of them that are awake need: so many threads' worth of time, and room for so many ants. */
  needsOf(matches: string[]): { threads: number; ants: number } {
    const needs = { threads: 0, ants: 0 };
    for (const match of matches.filter((each) => !this.asleep.has(each))) {
      needs.threads += this.loadOf(match);
      needs.ants += this.sizeOf(match);
    }
    return needs;
  }

  observe(match: string, notice: Notice): void {
    if (notice.type === "asleep" && notice.asleep) this.asleep.add(match);
    else if (notice.type === "asleep" || notice.type === "closed") this.asleep.delete(match);
    if (notice.type === "closed" && !notice.listing) this.weights.delete(match);
    // One that is paused will weigh as much again.
    if (notice.type === "pulse" && notice.ticks > 0) this.weights.get(match)?.measure(notice);
  }
}
