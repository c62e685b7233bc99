import { type Answer, refuse } from "@formicary/protocol";
import type { Matches } from "./matches.ts";
import type { NewPlan, Notice } from "./messages.ts";

const REPLACED = refuse("match-over", "The match is over, and the next has begun.");

/** Keeps a home match going: when one ends or fails, the next seed follows it. */
export class Home {
  id = "";
  private successor?: NodeJS.Timeout;
  private stopped = false;

  constructor(
    private readonly matches: Matches,
    private plan: Omit<NewPlan, "home">,
    /** How long watchers have to see the end. */
    private readonly intervalMs: number,
  ) {}

  start(): Promise<Answer> {
    const { id, opened } = this.matches.open({ ...this.plan, home: true });
    this.id = id;
    return opened;
  }

  observe(match: string, { type }: Notice): void {
    if (match !== this.id || this.stopped || (type !== "summary" && type !== "closed")) return;
    this.successor ??= setTimeout(() => {
      this.successor = undefined;
      this.plan = { ...this.plan, seed: (this.plan.seed + 1) >>> 0 };
      // The next one first, so that whoever is told to go finds it.
      this.start();
      this.matches.send(match, { type: "close", reason: REPLACED });
    }, this.intervalMs);
  }

  stop(): void {
    this.stopped = true;
    clearTimeout(this.successor);
  }
}
