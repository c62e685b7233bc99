import type { Match } from "@formicary/engine";
import type { Heading, Notice } from "../messages.ts";
import type { MatchPlan } from "../plan.ts";

/** What a match tells the server's log and data folder: its periodic figures, and one summary. */
export class Chronicle {
  private readonly heading: Heading;
  private period?: number;
  private summarised = false;

  constructor(
    private readonly plan: MatchPlan,
    private readonly match: Match,
    private readonly notify: (notice: Notice) => void,
  ) {
    this.heading = { game: plan.game, map: plan.map.name, seed: plan.seed };
  }

  begin(): void {
    this.notify({ type: "started", heading: this.heading });
  }

  /** Called after every change, so that no period is missed at any speed. Figures would see through fog. */
  observe(withFigures: boolean): void {
    const { game, state, tick, outcome } = this.match;
    if (withFigures && game.report && game.report.period(state) !== this.period) {
      this.period = game.report.period(state);
      this.notify({ type: "report", tick, figures: game.report.figures(state) });
    }
    if (outcome) this.summarise();
  }

  summarise(): void {
    if (this.summarised) return;
    this.summarised = true;
    const { plan, match } = this;
    const summary = {
      match: plan.id,
      ...this.heading,
      tick: match.tick,
      hash: match.hash(),
      outcome: match.outcome ?? null,
      ...match.game.summary(match.state),
    };
    this.notify({ type: "summary", summary });
  }
}
