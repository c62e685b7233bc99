import type { Programme, Reel } from "@formicary/protocol";
import { damaged } from "./projector.ts";

export const REELS_KEPT = 6;

interface Kept {
  coming: Promise<unknown>;
  reel?: Reel;
}

/** Finds a recording's reels, fetches them, and keeps the few that were last asked for. */
export class ReelShelf {
  private readonly kept = new Map<number, Kept>();
  private readonly places = new Map<string, number[]>();

  constructor(
    private readonly reels: Programme["reels"],
    private readonly fetchReel: (place: number) => Promise<Reel>,
  ) {
    for (const [place, { audience }] of reels.entries()) {
      const places = this.places.get(audience) ?? [];
      this.places.set(audience, places);
      places.push(place);
    }
  }

  /** The last of an audience's reels to start by a tick. For a side that came later, its first. */
  placeAt(audience: string, tick: number): number {
    const places = this.places.get(audience);
    if (!places) throw damaged("it has no frames for that view");
    return places.findLast((place) => this.reels[place].firstTick <= tick) ?? places[0];
  }

  placeAfter(place: number): number | undefined {
    return this.places.get(this.reels[place].audience)?.find((other) => other > place);
  }

  /** Nothing if it has yet to come. */
  peek(place: number): Reel | undefined {
    return this.kept.get(place)?.reel;
  }

  async fetch(place: number): Promise<Reel> {
    const kept = this.kept.get(place) ?? this.order(place);
    this.kept.delete(place);
    this.kept.set(place, kept);
    for (const stale of [...this.kept.keys()].slice(0, -REELS_KEPT)) this.kept.delete(stale);
    await kept.coming;
    return kept.reel as Reel;
  }

  /** A failure here is met again, and told of, when the reel is needed. */
  readAhead(place: number, count: number): void {
    const next = this.placeAfter(place);
    if (next === undefined || count === 0) return;
    this.fetch(next).catch(() => undefined);
    this.readAhead(next, count - 1);
  }

  private order(place: number): Kept {
    const kept: Kept = {
      coming: this.fetchReel(place).then(
        (reel) => {
          kept.reel = reel;
        },
        (error: unknown) => {
          if (this.kept.get(place) === kept) this.kept.delete(place);
          throw error;
        },
      ),
    };
    return kept;
  }
}
