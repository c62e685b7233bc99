import {
  type Command,
  type Court,
  courtOf,
  type PillbugView,
  PLAN_TICKS,
  stepCourt,
} from "@formicary/protocol/pillbug";

/** A plan is made as its tick is drawn, and must arrive before the tick is taken, jitter and all. */
const SPARE_TICKS = 3;
/** Leaves room within what the server keeps of a plan. */
const LONGEST_LEAD = PLAN_TICKS - 8;
/** The server takes only the latest plan in each tick, so each repeats this many aims. */
const PLAN_LENGTH = 8;
/** The server takes at most 60 in a second, and a match can be sped up. */
const BETWEEN_PLANS_MS = 20;
/** An error of the clock is worked off over about this long, so that the ball is not seen to jump. */
const SETTLING_MS = 400;

/** The court at two ticks in a row, and how far from one to the other it is to be drawn. */
export interface Outlook {
  before: Court;
  after: Court;
  along: number;
}

/**
 * The court as it will be when steering that is sent now reaches the server. Ball and leaf are stepped together,
 * with the aims that the server is told to use at those same ticks, so what is seen to happen does happen.
 */
export class Forecast {
  /** Ticks a second, as they are really passing. */
  rate = 0;
  /** Undefined for someone who only watches, and so need not be ahead. */
  roundTripMs?: number;
  private tick: number;
  private aim?: number;
  /** The changes of aim that the server is told of, oldest first. */
  private changes: { tick: number; aim: number }[] = [];
  private drawnAtMs: number;
  private unsent?: Command;
  private sentAtMs = Number.NEGATIVE_INFINITY;

  constructor(
    private view: PillbugView,
    private heardAtMs: number,
    private readonly send: (plan: Command) => void,
  ) {
    this.tick = view.facts.clock;
    this.drawnAtMs = heardAtMs;
  }

  hear(view: PillbugView, nowMs: number): void {
    this.view = view;
    this.heardAtMs = nowMs;
    // In time the view speaks for itself, and a friend who shares the leaf may have moved it.
    this.changes = this.changes.filter(({ tick }) => tick > view.facts.clock - PLAN_TICKS / 2);
  }

  steer(aim: number): void {
    this.aim = aim;
  }

  /** Call for each picture. It sends the plan for any tick that has passed since the last. */
  look(nowMs: number): Outlook {
    const passed = Math.floor(this.tick);
    this.keepTime(nowMs);
    const tick = Math.floor(this.tick);
    if (tick > passed) this.commit(tick);
    if (this.unsent && nowMs - this.sentAtMs >= BETWEEN_PLANS_MS) {
      this.send(this.unsent);
      this.unsent = undefined;
      this.sentAtMs = nowMs;
    }

    const before = courtOf(this.view);
    for (let next = this.view.facts.clock + 1; next <= tick; next++) {
      before.aim = this.aimAt(next) ?? before.aim;
      stepCourt(before);
    }
    const after = { ...before, ball: { ...before.ball }, bricks: before.bricks.slice() };
    after.aim = this.aim ?? after.aim;
    stepCourt(after);
    return { before, after, along: this.tick - tick };
  }

  private keepTime(nowMs: number): void {
    const { clock, waiting } = this.view.facts;
    const elapsedMs = Math.max(0, nowMs - this.drawnAtMs);
    this.drawnAtMs = nowMs;
    const perMs = waiting ? 0 : this.rate / 1000;
    const lead = this.roundTripMs === undefined ? 1 : this.roundTripMs * perMs + SPARE_TICKS;
    const due = clock + (nowMs - this.heardAtMs) * perMs + lead;
    this.tick += elapsedMs * perMs;
    if (perMs > 0) this.tick += (due - this.tick) * Math.min(1, elapsedMs / SETTLING_MS);
    // A watcher is kept close to the facts, since the leaf's moves cannot be foreseen.
    const furthest = this.roundTripMs === undefined ? (perMs > 0 ? 3 : 0) : LONGEST_LEAD;
    this.tick = Math.max(clock, Math.min(clock + furthest, this.tick));
  }

  private commit(tick: number): void {
    const { aim } = this;
    if (aim === undefined) return;
    this.aim = undefined;
    this.changes = [...this.changes.filter((earlier) => earlier.tick < tick), { tick, aim }];
    const from = Math.max(this.changes[0].tick, tick - PLAN_LENGTH + 1);
    const aims = Array.from({ length: tick - from + 1 }, (_, place) => this.aimAt(from + place) ?? aim);
    this.unsent = { type: "plan", from, aims };
  }

  private aimAt(tick: number): number | undefined {
    return this.changes.findLast((change) => change.tick <= tick)?.aim;
  }
}
