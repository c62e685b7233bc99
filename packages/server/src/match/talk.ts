import type { ChatLine } from "@formicary/protocol";
import type { Seating } from "./seating.ts";
import type { Visitor } from "./visitors.ts";

const LINES_KEPT = 50;

/** A team's number, or else all who have no seat. */
type Side = number | "spectators";

interface Said {
  /** Among all lines. It is never sent, since its gaps would show when another side spoke. */
  order: number;
  to: Side | "all";
  line: Omit<ChatLine, "number">;
}

/** A match's chat. Each person has their own copy of it, with only what was theirs to read. */
export class Talk {
  private said: Said[] = [];
  private count = 0;

  constructor(private readonly seating: Seating) {}

  sideOf(visitor: Visitor): Side {
    return this.seating.teamOf(visitor) ?? "spectators";
  }

  say(speaker: Visitor, text: string, side: boolean, tick: number): void {
    const to = side ? this.sideOf(speaker) : "all";
    const line = {
      person: speaker.id,
      name: speaker.name,
      seat: this.seating.seated.get(speaker),
      text,
      side,
      tick,
    };
    this.said.push({ order: ++this.count, to, line });
    // Counted side by side, or one side could tell from what was forgotten how much another had said.
    const forgotten = this.said.filter((earlier) => earlier.to === to).at(-LINES_KEPT - 1);
    this.said = this.said.filter((earlier) => earlier !== forgotten);
    for (const visitor of this.seating.present) this.catchUp(visitor);
  }

  catchUp(visitor: Visitor): void {
    const side = this.sideOf(visitor);
    const fresh = this.said.filter(
      ({ order, to }) => order > visitor.heardUpTo && (to === "all" || to === side),
    );
    const last = visitor.heard.at(-1)?.number ?? 0;
    const lines = fresh.slice(-LINES_KEPT).map(({ line }, at) => ({ number: last + at + 1, ...line }));
    visitor.heard = [...visitor.heard, ...lines].slice(-LINES_KEPT);
    visitor.heardUpTo = this.count;
  }
}
