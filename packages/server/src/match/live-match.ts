import type { Game } from "@formicary/engine";
import { type Answer, type MatchListing, type Refusal, refuse } from "@formicary/protocol";
import type { Notice, Order, Reply } from "../messages.ts";
import type { MatchPlan } from "../plan.ts";
import type { Recovery } from "../recovery/keeping.ts";
import { goesOnAfter, MATCH_FAILED, MOVED, PUT_AWAY, refused } from "../refusals.ts";
import { type Clock, NEVER } from "./clock.ts";
import { copyMap, copyState } from "./copies.ts";
import { closesAt, sleepsAt } from "./dozing.ts";
import { Journal } from "./journal.ts";
import { Loop } from "./loop.ts";
import { open } from "./opening.ts";
import type { Vitals } from "./pulse-taker.ts";
import { recover } from "./recovery.ts";
import { Reception } from "./requests/reception.ts";
import { listingOf, rosterOf } from "./roster.ts";
import { type Surroundings, Table } from "./table.ts";

const DESERTED = refuse("deserted", "Nobody was at the match, so it was closed.");

type MatchOrder = Exclude<Order, { type: "open" | "logged" }>;

/** A match with people at it, running in real time. An error in it closes it, and goes no further. */
export class LiveMatch {
  private readonly table: Table;
  private readonly reception: Reception;
  private readonly journal: Journal;
  private readonly loop: Loop;
  private readonly clock: Clock;
  private readonly notify: (notice: Notice) => void;
  private asleep = false;
  private slowed = false;
  private closed = false;

  constructor(game: Game, plan: MatchPlan, outside: Surroundings, recovery?: Recovery) {
    const { clock, notify } = outside;
    const startMs = clock.now();
    this.clock = clock;
    this.notify = (notice: Notice): void => {
      if (!this.closed) notify(notice);
    };
    const surroundings = { ...outside, notify: this.notify };
    const table: Table = new Table(game, plan, surroundings, () => rosterOf(table));
    this.table = table;
    if (recovery) recover(table, recovery, this.notify);
    else open(table);
    this.journal = new Journal(table, surroundings, () => this.loop.wake());
    if (recovery?.checkpoint) this.journal.resume(recovery.checkpoint, clock.now() - startMs);
    this.journal.keep(sleepsAt(table) <= clock.now());
    this.reception = new Reception(table);
    this.loop = new Loop(clock, () => this.turn().catch((error) => this.fail(error)));
    this.loop.wake();
  }

  /** None for a lobby. */
  get population(): number | undefined {
    const { game, play } = this.table;
    return play && game.population(play.match.state);
  }

  obey(order: MatchOrder, reply: Reply): void {
    try {
      const answer = this.answer(order);
      // Before the welcome, or the hall could give away the place of a match that somebody is at.
      if (this.asleep) this.noteSleep();
      // At once where it can be, so that the answer keeps its place among the frames.
      if (answer instanceof Promise) answer.then(reply);
      else reply(answer);
      this.loop.wake();
    } catch (error) {
      reply(refused(MATCH_FAILED));
      this.fail(error);
    }
  }

  private answer(order: MatchOrder): Answer | Promise<Answer> {
    const { table } = this;
    if ("socket" in order) return this.reception.answer(order);
    if (order.type === "describe") return this.describe();
    if (order.type === "map") return copyMap(table);
    if (order.type === "save") return copyState(table, order.token);
    if (order.type === "rematched") table.rematch.settle(order.answer);
    else if (order.type === "shelved") table.play?.footage.noteShelved(order.id, order.goesOn);
    else if (order.type === "hold") table.hold(order.reason);
    else this.wrapUp(order.reason);
    return { ok: true };
  }

  private async turn(): Promise<number> {
    const { table, clock } = this;
    const { attendance, broadcaster, cover } = table;
    if (attendance.expire() || clock.now() >= cover.nextDeadline) table.announce();
    if (clock.now() >= closesAt(table)) this.wrapUp(PUT_AWAY);
    const asleep = this.noteSleep();

    // Whoever sent a command is stored before it is.
    this.journal.keep(asleep);
    const runner = table.play?.runner;
    const nextWork = runner ? await runner.advance(asleep) : NEVER;
    const slowed = runner?.pace.slowed ?? false;
    if (slowed !== this.slowed) broadcaster.sendRosterSoon();
    this.slowed = slowed;
    const nextDelivery = table.pulse.timeFrames(() => broadcaster.flush());
    if (table.noteSilences()) return 0;
    return Math.min(
      nextWork,
      nextDelivery,
      this.journal.keep(asleep),
      table.pulse.flush(this.vitals),
      attendance.nextDeadline,
      cover.nextDeadline,
      asleep ? NEVER : sleepsAt(table),
      closesAt(table),
    );
  }

  private noteSleep(): boolean {
    const asleep = this.clock.now() >= sleepsAt(this.table);
    if (asleep !== this.asleep) this.notify({ type: "asleep", asleep });
    this.asleep = asleep;
    return asleep;
  }

  private get vitals(): Vitals {
    const { game, play, broadcaster } = this.table;
    const speed = play?.runner.pace.speed ?? 1;
    return {
      behindMs: play?.runner.behindMs ?? 0,
      stalled: broadcaster.stalled,
      population: this.population ?? 0,
      ticksWanted: speed === "max" ? undefined : speed * game.ticksPerSecond,
    };
  }

  private describe(): Answer<{ listing: MatchListing }> {
    return { ok: true, listing: listingOf(this.table) };
  }

  /** A game in play is worth putting away. A lobby, or a game that is over, is not. */
  private wrapUp(reason: Refusal): void {
    const { play, isUnderWay } = this.table;
    const [isPutAway, isMoved] = [PUT_AWAY, MOVED].map(({ code }) => code === reason.code);
    // It ended while the order was on its way, and weighs nothing now.
    if (isMoved && !isUnderWay) return;
    if (goesOnAfter(reason)) this.journal.keep(this.asleep, true);
    play?.footage.bookmark();
    if (!isPutAway && !isMoved) play?.chronicle.summarise();
    this.close(isPutAway && !isUnderWay ? DESERTED : reason);
  }

  private fail(error: unknown): number {
    this.close(MATCH_FAILED, error instanceof Error ? error : new Error(String(error)));
    return NEVER;
  }

  private close(reason: Refusal, error?: Error): void {
    this.loop.stop();
    this.journal.close();
    this.table.play?.runner.close(reason);
    this.table.rematch.settle(refused(reason));
    const listing = [PUT_AWAY.code, MOVED.code].includes(reason.code) ? listingOf(this.table) : undefined;
    this.notify({ type: "closed", reason, error, listing });
    this.closed = true;
  }
}
