import type { Answer, Results } from "@formicary/protocol";
import type { Notice } from "../messages.ts";
import type { MatchPlan, NewPlan } from "../plan.ts";
import type { Arrangement } from "./arrangement.ts";
import type { Seating } from "./seating.ts";

type Outcome = Answer<Results["rematch"]>;

/** The lobby that follows a match. Only the main thread can open one, so this asks it and waits. */
export class Rematch {
  match?: string;
  private readonly waiting: ((outcome: Outcome) => void)[] = [];

  constructor(
    private readonly plan: MatchPlan,
    private readonly arrangement: Arrangement,
    private readonly seating: Seating,
    private readonly notify: (notice: Notice) => void,
  ) {}

  /** Asks even when there is one already, since it may have been closed for want of people. */
  request(settle: (outcome: Outcome) => void): void {
    if (this.waiting.push(settle) === 1)
      this.notify({ type: "rematch", plan: this.nextPlan(), earlier: this.match });
  }

  settle(outcome: Outcome): void {
    if (outcome.ok) this.match = outcome.match;
    for (const settle of this.waiting.splice(0)) settle(outcome);
  }

  private nextPlan(): NewPlan {
    const { plan, arrangement, seating } = this;
    const { game, map, seed, hostToken, board, owner } = plan;
    const guests = [...seating.present].map((visitor) => ({
      token: visitor.token,
      name: visitor.name,
      // A seat that was added in play is not in a lobby.
      seat: arrangement.seats.find(({ seat, closed }) => !closed && seat === seating.seated.get(visitor))
        ?.seat,
      owner: visitor.owner,
      host: visitor === seating.host,
    }));
    const terms = { ranked: board !== undefined, board, owner };
    return { game, map, seed, hostToken, ...terms, ...arrangement, guests, home: false, lobby: true };
  }
}
