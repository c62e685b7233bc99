import type { StoredSetup } from "@formicary/archive";
import type { Game, Match } from "@formicary/engine";
import { barsSpectators, type Refusal, type Roster, type View } from "@formicary/protocol";
import type { Notice } from "../messages.ts";
import type { ArrangedSeat, MatchPlan } from "../plan.ts";
import { newWorldSecret } from "../secrets.ts";
import { type Arrangement, arrangementOf } from "./arrangement.ts";
import type { Arrears } from "./arrears.ts";
import { Attendance } from "./attendance.ts";
import { Broadcaster } from "./broadcaster.ts";
import { Chronicle } from "./chronicle.ts";
import type { Clock } from "./clock.ts";
import type { CommandLog } from "./command-log.ts";
import { Cover } from "./cover.ts";
import { Footage } from "./footage.ts";
import { PulseTaker } from "./pulse-taker.ts";
import { Rematch } from "./rematch.ts";
import { Runner } from "./runner.ts";
import { Seating } from "./seating.ts";
import { Standing } from "./standing.ts";
import { Talk } from "./talk.ts";
import type { Visitor } from "./visitors.ts";

/** All that a live match knows of the world outside it. */
export interface Surroundings {
  clock: Clock;
  log: CommandLog;
  /** On a tick node, whose matches must all go on elsewhere soon if it dies. */
  arrears?: Arrears;
  notify(notice: Notice): void;
}

/** The game, once it has started. */
export interface Play {
  match: Match;
  setup: StoredSetup;
  runner: Runner;
  chronicle: Chronicle;
  footage: Footage;
}

/** A match's parts, and what keeps them in step: who sits where decides who sees what, and what the game is told. */
export class Table {
  readonly arrangement: Arrangement;
  readonly seating: Seating = new Seating(this);
  readonly talk = new Talk(this.seating);
  readonly standing: Standing = new Standing(this);
  readonly attendance: Attendance;
  readonly cover: Cover;
  readonly broadcaster: Broadcaster;
  readonly pulse: PulseTaker;
  readonly rematch: Rematch;
  readonly sealed: boolean;
  /** None in the lobby. */
  play?: Play;
  competitive = false;
  /** Whether its result may go on the scoreboard. Once lost, it is never regained. */
  ranked: boolean;
  held?: Refusal;
  rulesChanged?: Roster["rulesChanged"];
  /** Counts up whenever the people or the terms may have changed. */
  changes = 0;
  private told = { ended: false, seatsOut: 0 };

  constructor(
    readonly game: Game,
    readonly plan: MatchPlan,
    private readonly surroundings: Surroundings,
    roster: () => Roster,
  ) {
    const { clock, notify } = surroundings;
    this.ranked = plan.ranked ?? false;
    this.arrangement = arrangementOf(plan, game.lineup(plan.map));
    this.sealed = game.isSealed?.(plan.map) ?? false;
    if (this.sealed) this.arrangement.speed = 1;
    this.attendance = new Attendance(clock, plan, this.seating, () => this.tick);
    this.cover = new Cover(clock, plan.coverAfterMs, this.seating);
    this.broadcaster = new Broadcaster(
      plan.id,
      clock,
      1000 / game.framesPerSecond,
      this,
      roster,
      notify,
      plan.relayed,
    );
    this.pulse = new PulseTaker(clock, notify);
    this.rematch = new Rematch(plan, this.arrangement, this.seating, notify);
  }

  get started(): boolean {
    return this.play !== undefined;
  }

  get agreed(): boolean {
    return this.started && this.plan.lobby === true;
  }

  get ended(): boolean {
    return this.play?.match.outcome !== undefined;
  }

  get isUnderWay(): boolean {
    return this.started && !this.ended;
  }

  get tick(): number {
    return this.play?.match.tick ?? 0;
  }

  get lineup(): ArrangedSeat[] {
    return this.play?.match.lineup ?? this.arrangement.seats;
  }

  get roomForSeat(): boolean {
    return !!this.play && !this.ended && !!this.game.hasRoomForSeat?.(this.play.match.state);
  }

  get fogged(): boolean {
    return !!this.play && !!this.game.isFogged?.(this.play.match.state);
  }

  get barsSpectators(): boolean {
    const { competitive, ranked, fogged, ended, arrangement } = this;
    return barsSpectators({ competitive, ranked, fogged, ended, spectators: arrangement.spectators });
  }

  /** None for someone who may see nothing. */
  audienceOf(visitor: Visitor): string | undefined {
    const seat = this.ended ? undefined : this.seating.seated.get(visitor);
    return seat === undefined && this.barsSpectators ? undefined : this.play?.match.audience(seat);
  }

  view(audience: string, layer: string): View | undefined {
    return this.play?.match.view(audience, layer);
  }

  decline(visitor: Visitor, reason: Refusal): void {
    this.broadcaster.news.tell(visitor, "declined", reason);
  }

  setUp(match: Match, setup: StoredSetup): Play {
    const { clock, log, notify } = this.surroundings;
    const chronicle = new Chronicle(this.plan, match, notify);
    const footage = new Footage(match, setup, this.standing, notify);
    const onChange = (): void => this.followGame();
    const runner = new Runner(match, this.arrangement.speed, clock, log, this.pulse, footage, onChange);
    runner.hold(this.held);
    this.play = { match, setup, runner, chronicle, footage };
    return this.play;
  }

  /** Once the game is set up, and the people are known. */
  settleIn({ resumed }: { resumed: boolean }): void {
    this.seating.settle();
    if (resumed) {
      this.cover.doubt();
      this.rule();
    }
    this.standing.review();
    this.followGame();
  }

  /** Draws the game's hidden things afresh, from a secret that nobody has seen. */
  conceal(): void {
    this.play?.runner.rule({ type: "conceal", secret: newWorldSecret() });
  }

  hold(reason: Refusal | undefined): void {
    this.held = reason;
    this.play?.runner.hold(reason);
    this.broadcaster.sendRosterSoon();
  }

  /** After any change to the people, the seats or the pace: tells the game, and then everyone. */
  announce(): void {
    this.rule();
    this.standing.review();
    this.broadcaster.sendRoster();
    this.followSeats();
  }

  /** As `announce`, but the roster waits for the next frame. */
  announceSoon(): void {
    this.rule();
    this.standing.review();
    this.broadcaster.sendRosterSoon();
    this.followSeats();
  }

  /** Counts a socket that has stopped answering as away, until it answers. True if any has changed. */
  noteSilences(): boolean {
    const { attendance, broadcaster } = this;
    const changed = [...attendance.visits.values()].filter(
      (visit) => visit.silent !== broadcaster.isSilent(visit),
    );
    for (const visit of changed) {
      const { awaySince } = attendance.note(visit, { silent: !visit.silent });
      if (awaySince !== undefined) broadcaster.news.tell(visit.visitor, "returned", { awaySince });
    }
    if (changed.length > 0) this.announceSoon();
    return changed.length > 0;
  }

  private followGame(): void {
    const { play, plan, ended, told } = this;
    this.broadcaster.feeds.markStale();
    play?.chronicle.observe(plan.reports && !this.barsSpectators);
    const seatsOut = this.lineup.filter(({ out }) => out).length;
    if (told.ended || (!ended && seatsOut === told.seatsOut)) return;
    this.told = { ended, seatsOut };
    if (ended) for (const visitor of this.seating.present) this.seating.withdraw(visitor);
    this.announceSoon();
  }

  private rule(): void {
    const { plan, play, seating } = this;
    this.changes++;
    this.attendance.sweep(this.started);
    if (!play) return;
    // Without a host nobody could undo what the last one chose, and the home match is there for everyone.
    if (plan.home && !seating.host) {
      if (!this.sealed) play.runner.setPace({ speed: plan.speed, paused: false });
      this.competitive = false;
      this.arrangement.spectators = false;
    }
    const rulings = this.cover.review(play.match.seats);
    if (this.ended) return;
    // A game that friends can join has no end to wait for.
    if (seating.decided && this.roomForSeat) {
      seating.sides.clear();
      this.competitive = false;
    }
    if (seating.contested && !this.competitive) {
      this.competitive = true;
      this.conceal();
    }
    for (const ruling of rulings) play.runner.rule(ruling);
  }

  private followSeats(): void {
    for (const { socket, visitor } of this.attendance.visits.values()) {
      this.broadcaster.feeds.follow(socket, this.audienceOf(visitor));
    }
  }
}
