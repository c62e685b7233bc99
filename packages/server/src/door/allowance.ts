import { type Refusal, refuse } from "@formicary/protocol";
import { RateLimiterMemory, type RateLimiterRes } from "rate-limiter-flexible";
import { BURST_SECONDS, type LimitName, type Limits, stated } from "./limits.ts";

/** The seconds over which each limit is counted, and how many of its own periods those are. */
const WINDOWS = {
  commandRate: [BURST_SECONDS, BURST_SECONDS],
  chatRate: [BURST_SECONDS, BURST_SECONDS],
  watchRate: [BURST_SECONDS, BURST_SECONDS],
  requestRate: [BURST_SECONDS, BURST_SECONDS],
  httpRate: [BURST_SECONDS, BURST_SECONDS],
  connectRate: [60, 1],
  uploads: [60, 1],
  replayFiles: [60, 1],
  guesses: [300, 1],
  codeGuesses: [300, 1],
  saveRate: [60, 1],
  creations: [300, 1],
} satisfies Partial<Record<LimitName, [number, number]>>;

interface Overdraft {
  refusal: Refusal;
  waitSeconds: number;
  /** How far past the limit this window has gone. */
  excess: number;
}

/** One rate limit, counted separately for each socket or address. */
export class Allowance {
  private readonly limiter: RateLimiterMemory;
  private readonly statement: string;

  constructor(limits: Limits, name: keyof typeof WINDOWS) {
    const [duration, periods] = WINDOWS[name];
    this.limiter = new RateLimiterMemory({ points: limits[name] * periods, duration });
    this.statement = stated(limits, name);
  }

  /** Nothing, if it was allowed. */
  async spend(spender: string, cost = 1): Promise<Overdraft | undefined> {
    const { points } = this.limiter;
    // Whatever its cost, one thing fits in a fresh window.
    const { consumedPoints, msBeforeNext }: RateLimiterRes = await this.limiter.penalty(
      spender,
      Math.min(cost, points),
    );
    if (consumedPoints <= points) return undefined;
    const waitSeconds = Math.ceil(msBeforeNext / 1000);
    const refusal = refuse("too-fast", `${this.statement} Try again in ${waitSeconds} s.`);
    return { refusal, waitSeconds, excess: consumedPoints - points };
  }

  async refund(spender: string): Promise<void> {
    await this.limiter.reward(spender);
  }
}
