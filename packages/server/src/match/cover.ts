import type { Ruling } from "@formicary/engine";
import { type Clock, NEVER } from "./clock.ts";
import type { Seating } from "./seating.ts";

/** Hands a seat to the computer while nobody is at it, and back as soon as somebody is. */
export class Cover {
  /** When `review` will next have news, if nobody comes or goes. */
  nextDeadline = NEVER;
  /** A game starts with every seat covered. */
  private readonly uncovered = new Set<string>();
  private isInDoubt = false;

  constructor(
    private readonly clock: Clock,
    private readonly afterMs: number,
    private readonly seating: Seating,
  ) {}

  covers(seat: string): boolean {
    return this.startsAt(seat) <= this.clock.now();
  }

  /** A game that was stored has its seats as they were then, so the next review rules on them all. */
  doubt(): void {
    this.isInDoubt = true;
  }

  /** The rulings that bring the game up to date. */
  review(seats: string[]): Ruling[] {
    const now = this.clock.now();
    const rulings: Ruling[] = [];
    this.nextDeadline = NEVER;
    for (const seat of seats) {
      const startsAt = this.startsAt(seat);
      const covered = startsAt <= now;
      if (this.isInDoubt || covered === this.uncovered.has(seat))
        rulings.push({ type: "cover", seat, covered });
      if (covered) {
        this.uncovered.delete(seat);
      } else {
        this.uncovered.add(seat);
        this.nextDeadline = Math.min(this.nextDeadline, startsAt);
      }
    }
    this.isInDoubt = false;
    return rulings;
  }

  private startsAt(seat: string): number {
    const leavings = this.seating.holders(seat).map(({ gone }) => gone?.atMs ?? NEVER);
    return Math.max(...leavings) + this.afterMs;
  }
}
