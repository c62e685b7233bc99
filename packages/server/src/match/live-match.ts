import { saveOf } from "@formicary/archive";
import type { Game } from "@formicary/engine";
import {
  type Answer,
  type MatchListing,
  type Refusal,
  type Request,
  refuse,
  type Welcome,
  WIRE_VERSION,
} from "@formicary/protocol";
import type { MatchPlan, Notice, Order, Reply, Saved } from "../messages.ts";
import type { Recovery } from "../recovery/keeping.ts";
import { goesOnAfter, IN_LOBBY, MATCH_FAILED, MOVED, NOT_JOINED, PUT_AWAY, refused } from "../refusals.ts";
import { isSecret } from "../secrets.ts";
import type { Clock } from "./clock.ts";
import { Journal } from "./journal.ts";
import { Loop } from "./loop.ts";
import type { Vitals } from "./pulse-taker.ts";
import { recover } from "./recovery.ts";
import { companyRequests } from "./requests/company.ts";
import type { Handlers } from "./requests/handlers.ts";
import { lobbyRequests } from "./requests/lobby.ts";
import { playingRequests } from "./requests/playing.ts";
import { recordingRequests } from "./requests/recording.ts";
import { seatRequests } from "./requests/seats.ts";
import { watchingRequests } from "./requests/watching.ts";
import { listingOf, rosterOf } from "./roster.ts";
import { type Surroundings, Table } from "./table.ts";

const NEVER = Number.POSITIVE_INFINITY;
const DESERTED = refuse("deserted", "Nobody was at the match, so it was closed.");
const MAP_WITHHELD = refuse(
  "map-withheld",
  "People are competing on that map. It can be had once they finish.",
);

type MatchOrder = Exclude<Order, { type: "open" | "logged" }>;

/** A match with people at it, running in real time. An error in it closes it, and goes no further. */
export class LiveMatch {
  private readonly table: Table;
  private readonly handlers: Handlers;
  private readonly journal: Journal;
  private readonly loop: Loop;
  private readonly clock: Clock;
  private readonly notify: (notice: Notice) => void;
  private asleep = false;
  private slowed = false;
  private closed = false;

  constructor(game: Game, plan: MatchPlan, { clock, log, notify }: Surroundings, recovery?: Recovery) {
    this.clock = clock;
    this.notify = (notice: Notice): void => {
      if (!this.closed) notify(notice);
    };
    const table: Table = new Table(game, plan, { clock, log, notify: this.notify }, () => rosterOf(table));
    this.table = table;
    if (recovery) recover(table, recovery, this.notify);
    else table.open();
    this.journal = new Journal(table, clock, this.notify);
    this.journal.keep(this.sleepsAt <= clock.now());
    this.handlers = {
      ...lobbyRequests(table),
      ...seatRequests(table),
      ...companyRequests(table),
      ...watchingRequests(table),
      ...playingRequests(table),
      ...recordingRequests(table),
    };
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
    if (order.type === "describe") return this.describe();
    if (order.type === "map") return this.map();
    if (order.type === "save") return this.save(order.token);
    if (!("socket" in order)) {
      if (order.type === "rematched") table.rematch.settle(order.answer);
      else if (order.type === "shelved") table.play?.footage.noteShelved(order.id, order.goesOn);
      else if (order.type === "hold") table.hold(order.reason);
      else this.wrapUp(order.reason);
      return { ok: true };
    }
    if (order.type === "request" && order.name === "join") return this.join(order.socket, order.request);

    const visit = table.attendance.visits.get(order.socket);
    if (!visit) return refused(NOT_JOINED);
    if (order.type === "request" && order.name !== "join") {
      return this.handlers[order.name](visit, order.request as never);
    }
    if (order.type === "silence") {
      table.broadcaster.noteSilence(visit, order.silent);
      return { ok: true };
    }
    table.broadcaster.leave(visit);
    table.attendance.depart(visit);
    table.announceSoon();
    return { ok: true };
  }

  private join(socket: string, request: Request<"join">): Answer<Welcome> {
    const { table } = this;
    const refusal = table.attendance.barTo(request);
    if (refusal) return refused(refusal);
    const visit = table.attendance.arrive(socket, request);
    const { visitor, series } = visit;
    const returned = table.attendance.note(visit, { away: request.away ?? false });
    table.talk.catchUp(visitor);
    table.broadcaster.arrive(visit);
    table.announceSoon();
    return {
      ok: true,
      wire: WIRE_VERSION,
      person: visitor.id,
      token: visitor.token,
      lastCommand: series.last,
      tick: table.tick,
      roster: rosterOf(table, visitor),
      chat: visitor.heard,
      ...returned,
    };
  }

  private async turn(): Promise<number> {
    const { table, clock } = this;
    const { attendance, broadcaster, cover } = table;
    if (attendance.expire() || clock.now() >= cover.nextDeadline) table.announce();
    if (clock.now() >= this.closesAt) this.wrapUp(PUT_AWAY);
    const asleep = clock.now() >= this.sleepsAt;
    if (asleep !== this.asleep) this.notify({ type: "asleep", asleep });
    this.asleep = asleep;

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
      asleep ? NEVER : this.sleepsAt,
      this.closesAt,
    );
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

  private get sleepsAt(): number {
    const { plan, attendance, arrangement, play } = this.table;
    const keepsRunning = arrangement.keepRunning && this.isUnderWay && !play?.runner.pace.paused;
    return plan.home || keepsRunning ? NEVER : attendance.emptySince + plan.sleepAfterMs;
  }

  private get closesAt(): number {
    const { plan, attendance } = this.table;
    if (plan.home) return NEVER;
    return (this.isUnderWay ? this.sleepsAt : attendance.emptySince) + plan.closeAfterMs;
  }

  private get isUnderWay(): boolean {
    return this.table.started && !this.table.ended;
  }

  private describe(): Answer<{ listing: MatchListing }> {
    return { ok: true, listing: listingOf(this.table) };
  }

  private map(): Answer<{ map: MatchPlan["map"] }> {
    const { competitive, ended, plan } = this.table;
    return competitive && !ended ? refused(MAP_WITHHELD) : { ok: true, map: plan.map };
  }

  private save(token = ""): Answer<Saved> {
    const { play, competitive, ranked, sealed, ended, seating } = this.table;
    if (!play) return refused(IN_LOBBY);
    const visitor = [...seating.present].find((visitor) => isSecret(token, visitor.token));
    const asker = visitor && { seat: seating.seated.get(visitor) };
    return { ok: true, save: saveOf(play.match, play.setup), competitive, ranked, sealed, ended, asker };
  }

  /** A game in play is worth putting away. A lobby, or a game that is over, is not. */
  private wrapUp(reason: Refusal): void {
    const { play } = this.table;
    const [isPutAway, isMoved] = [PUT_AWAY, MOVED].map(({ code }) => code === reason.code);
    // It ended while the order was on its way, and weighs nothing now.
    if (isMoved && !this.isUnderWay) return;
    if (goesOnAfter(reason)) this.journal.keep(this.asleep, true);
    play?.footage.bookmark();
    if (!isPutAway && !isMoved) play?.chronicle.summarise();
    this.close(isPutAway && !this.isUnderWay ? DESERTED : reason);
  }

  private fail(error: unknown): number {
    this.close(MATCH_FAILED, error instanceof Error ? error : new Error(String(error)));
    return NEVER;
  }

  private close(reason: Refusal, error?: Error): void {
    this.loop.stop();
    this.table.play?.runner.close(reason);
    this.table.rematch.settle(refused(reason));
    const listing = [PUT_AWAY.code, MOVED.code].includes(reason.code) ? listingOf(this.table) : undefined;
    this.notify({ type: "closed", reason, error, listing });
    this.closed = true;
  }
}
