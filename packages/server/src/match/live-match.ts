import { type Game, Match } from "@formicary/engine";
import {
  type Answer,
  type MatchListing,
  type Refusal,
  type Request,
  type Roster,
  refuse,
  type Welcome,
  WIRE_VERSION,
} from "@formicary/protocol";
import { type MatchPlan, matchRoom, type Notice, type Order, type Reply } from "../messages.ts";
import { MATCH_FAILED, NOT_JOINED, refused } from "../refusals.ts";
import { Attendance } from "./attendance.ts";
import { Broadcaster } from "./broadcaster.ts";
import { Chronicle } from "./chronicle.ts";
import type { Clock } from "./clock.ts";
import type { CommandLog } from "./command-log.ts";
import { Feeds } from "./feeds.ts";
import { Loop } from "./loop.ts";
import { type Handlers, handlersFor } from "./requests.ts";
import { Runner } from "./runner.ts";

const WRONG_HOST_TOKEN = refuse("wrong-host-token", "That is not this match's host token.");

/** All that a live match knows of the world outside it. */
export interface Surroundings {
  clock: Clock;
  log: CommandLog;
  notify(notice: Notice): void;
}

/** A match with people at it, running in real time. An error in it closes it, and goes no further. */
export class LiveMatch {
  private readonly match: Match;
  private readonly attendance: Attendance;
  private readonly feeds: Feeds;
  private readonly runner: Runner;
  private readonly chronicle: Chronicle;
  private readonly broadcaster: Broadcaster;
  private readonly handlers: Handlers;
  private readonly loop: Loop;
  private readonly notify: (notice: Notice) => void;
  private asleep = false;
  private closed = false;

  constructor(
    game: Game,
    private readonly plan: MatchPlan,
    { clock, log, notify }: Surroundings,
  ) {
    const match = Match.start(game, { map: plan.map, seed: plan.seed });
    this.match = match;
    this.notify = (notice: Notice): void => {
      if (!this.closed) notify(notice);
    };
    this.attendance = new Attendance(clock, plan);
    this.feeds = new Feeds(plan.id, match, this.notify);
    this.chronicle = new Chronicle(plan, match, this.notify);
    this.runner = new Runner(match, plan.speed, clock, log, () => {
      this.feeds.markStale();
      this.chronicle.observe();
    });
    const frameMs = 1000 / game.framesPerSecond;
    this.broadcaster = new Broadcaster(clock, frameMs, this.feeds, () => this.roster(), this.notify);
    this.handlers = handlersFor({
      match,
      seating: this.attendance.seating,
      feeds: this.feeds,
      runner: this.runner,
      announce: (): void => this.announce(),
    });
    this.loop = new Loop(clock, () => this.turn().catch((error) => this.fail(error)));
    this.loop.wake();
  }

  obey(order: Exclude<Order, { type: "open" }>, reply: Reply): void {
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

  private answer(order: Exclude<Order, { type: "open" }>): Answer | Promise<Answer> {
    if (order.type === "describe") return this.describe();
    if (order.type === "map") return this.map();
    if (order.type === "close") {
      this.chronicle.summarise();
      this.close(order.reason);
      return { ok: true };
    }
    if (order.type === "request" && order.name === "join") return this.join(order.socket, order.request);

    const visit = this.attendance.visits.get(order.socket);
    if (!visit) return refused(NOT_JOINED);
    if (order.type === "request" && order.name !== "join") {
      return this.handlers[order.name](visit, order.request as never);
    }
    this.feeds.leave(visit.socket);
    this.attendance.depart(visit);
    this.broadcaster.sendRosterSoon();
    return { ok: true };
  }

  private join(socket: string, request: Request<"join">): Answer<Welcome> {
    if (request.hostToken !== undefined && request.hostToken !== this.plan.hostToken) {
      return refused(WRONG_HOST_TOKEN);
    }
    const { visitor, series } = this.attendance.arrive(socket, request);
    this.notify({ type: "enter", socket, room: matchRoom(this.plan.id) });
    this.followSeats();
    this.broadcaster.sendRosterSoon();
    return {
      ok: true,
      wire: WIRE_VERSION,
      person: visitor.id,
      token: visitor.token,
      lastCommand: series.last,
      tick: this.match.tick,
      roster: this.roster(),
    };
  }

  private async turn(): Promise<number> {
    const { attendance, runner, plan } = this;
    if (attendance.expire()) this.announce();
    const asleep = !plan.home && attendance.deserted;
    if (asleep !== this.asleep) this.notify({ type: "asleep", asleep });
    this.asleep = asleep;

    const nextWork = await runner.advance(asleep);
    this.broadcaster.noteProgress(runner.pace.slowed, this.match.outcome !== undefined);
    return Math.min(nextWork, this.broadcaster.flush(), attendance.nextDeadline);
  }

  private announce(): void {
    const { home, speed } = this.plan;
    // The home match never sleeps, and without a host nobody could unpause it.
    if (home && !this.attendance.seating.host) this.runner.setPace({ speed, paused: false });
    this.broadcaster.sendRoster();
    this.followSeats();
  }

  private followSeats(): void {
    const { seating, visits } = this.attendance;
    for (const { socket, visitor } of visits.values()) {
      this.feeds.follow(socket, this.match.audience(seating.seatOf(visitor)));
    }
  }

  private roster(): Roster {
    const { id, game, map, seed, home } = this.plan;
    const { people, host } = this.attendance.seating;
    const { seats, outcome } = this.match;
    const { pace } = this.runner;
    return {
      match: id,
      game,
      map: map.name,
      seed,
      home,
      seats,
      people,
      host: host?.id,
      pace,
      ended: !!outcome,
    };
  }

  private describe(): Answer<{ listing: MatchListing }> {
    const { match: id, game, map, ended, home, people } = this.roster();
    const connected = people.filter((person) => person.connected).length;
    return { ok: true, listing: { id, game, map, tick: this.match.tick, ended, home, people: connected } };
  }

  private map(): Answer<{ map: MatchPlan["map"] }> {
    return { ok: true, map: this.plan.map };
  }

  private fail(error: unknown): number {
    this.close(MATCH_FAILED, error instanceof Error ? error : new Error(String(error)));
    return Number.POSITIVE_INFINITY;
  }

  private close(reason: Refusal, error?: Error): void {
    this.loop.stop();
    this.runner.close(reason);
    this.notify({ type: "closed", reason, error });
    this.closed = true;
  }
}
