import { type Refusal, type Request, type Return, refuse } from "@formicary/protocol";
import type { Guest, MatchPlan } from "../plan.ts";
import { isSecret } from "../secrets.ts";
import { type Clock, NEVER } from "./clock.ts";
import { plainText } from "./plain-text.ts";
import type { Seating } from "./seating.ts";
import { type Visit, type Visitor, Visitors } from "./visitors.ts";

const WRONG_HOST_TOKEN = refuse("wrong-host-token", "That is not this match's host token.");

/** Comings and goings: it keeps a place for someone who has dropped, and knows how long each has been gone. */
export class Attendance {
  readonly visitors = new Visitors();
  /** When each kept place is given up. */
  private readonly graces = new Map<Visitor, number>();
  private lastDeparture: number;

  constructor(
    private readonly clock: Clock,
    private readonly plan: MatchPlan,
    private readonly seating: Seating,
    private readonly tick: () => number,
  ) {
    this.lastDeparture = clock.now();
  }

  /** By socket. */
  get visits(): ReadonlyMap<string, Visit> {
    return this.visitors.visits;
  }

  /** When the last socket left, or never while one is here. A refused join does not move it. */
  get emptySince(): number {
    return this.visits.size > 0 ? NEVER : this.lastDeparture;
  }

  /** When `expire` will next have news. */
  get nextDeadline(): number {
    return Math.min(...this.graces.values());
  }

  /** Keeps their places, as if each had just dropped. */
  expect(guests: Guest[]): void {
    for (const { token, name, seat, owner, host } of guests) {
      const visitor = Object.assign(this.visitors.enrol(token), { name, owner });
      this.expectBack(visitor, seat, host);
    }
  }

  expectBack(visitor: Visitor, seat: string | undefined, isHost: boolean): void {
    if (seat === undefined && !isHost) {
      this.visitors.shelve(visitor);
      return;
    }
    this.seating.present.add(visitor);
    if (seat !== undefined) this.seating.seated.set(visitor, seat);
    if (isHost) this.seating.host = visitor;
    if (!visitor.lapsed) this.keepPlace(visitor);
  }

  /** For a match that was asleep, and is to stay so until somebody joins. */
  backdate(ms: number): void {
    this.lastDeparture -= ms;
  }

  barTo({ token, hostToken }: Request<"join">): Refusal | undefined {
    const { present, host } = this.seating;
    if (hostToken !== undefined && !isSecret(hostToken, this.plan.hostToken)) return WRONG_HOST_TOKEN;
    const known = this.visitors.find(token);
    if (present.size < this.plan.mostPeople || (known && present.has(known))) return undefined;
    // A crowd must not be able to shut out the one who made the match.
    if (hostToken !== undefined && !host?.owner && present.size === this.plan.mostPeople) return undefined;
    return refuse(
      "match-full",
      `This match is at its limit of ${this.plan.mostPeople} people (--max-people).`,
    );
  }

  /** A token that is not known here makes a new visitor, since a page may hold one from an earlier match. */
  arrive(socket: string, { token, hostToken, name = "", series = "" }: Request<"join">): Visit {
    const visitor = this.visitors.find(token) ?? this.visitors.enrol();
    visitor.name = plainText(name) ?? visitor.name;
    visitor.owner ||= hostToken !== undefined;
    const visit = this.visitors.arrive(visitor, socket, series);
    this.graces.delete(visitor);
    this.seating.arrive(visitor);
    return visit;
  }

  /** Says since when they were away, if this is what brings them back. */
  note(visit: Visit, change: Partial<Pick<Visit, "away" | "silent">>): Return {
    const { visitor } = visit;
    const { gone } = visitor;
    Object.assign(visit, change);
    this.noteShowing(visitor);
    if (!gone || visitor.gone || !this.seating.seated.has(visitor)) return {};
    const missedMuch = this.clock.now() - gone.atMs >= this.plan.accountAfterMs && this.tick() > gone.tick;
    return missedMuch ? { awaySince: gone.tick } : {};
  }

  depart(visit: Visit): void {
    this.visitors.depart(visit);
    this.lastDeparture = this.clock.now();
    if (visit.visitor.visits.size > 0) this.noteShowing(visit.visitor);
    else this.keepPlace(visit.visitor);
  }

  /** Gives up the places whose time has run out. True if there were any. */
  expire(): boolean {
    const { seating, plan } = this;
    const overdue = [...this.graces].filter(([, deadline]) => deadline <= this.clock.now());
    for (const [visitor] of overdue) {
      this.graces.delete(visitor);
      if (seating.seated.has(visitor) && (plan.lobby || seating.contested)) seating.lapse(visitor);
      else this.remove(visitor);
    }
    return overdue.length > 0;
  }

  /** Lets go of those who are listed only for a seat that is no longer kept. */
  sweep(started: boolean): void {
    const { seating, plan } = this;
    // With no host, seats kept for the absent would shut others out for ever: of a lobby, or of the home match.
    const abandoned = !seating.host && (plan.home || !started);
    for (const visitor of seating.present) {
      if (visitor.lapsed && (abandoned || !seating.seated.has(visitor))) this.remove(visitor);
    }
    if (abandoned) seating.sides.clear();
  }

  private noteShowing(visitor: Visitor): void {
    if ([...visitor.visits].some(({ away, silent }) => !away && !silent)) visitor.gone = undefined;
    else visitor.gone ??= { atMs: this.clock.now(), tick: this.tick() };
  }

  private keepPlace(visitor: Visitor): void {
    this.noteShowing(visitor);
    if (this.seating.holdsPlace(visitor)) this.graces.set(visitor, this.clock.now() + this.plan.graceMs);
    else this.remove(visitor);
  }

  private remove(visitor: Visitor): void {
    this.seating.remove(visitor);
    this.visitors.shelve(visitor);
  }
}
