import { type Allegiance, type Refusal, refuse } from "@formicary/protocol";
import type { ArrangedSeat } from "../messages.ts";
import type { Visitor } from "./visitors.ts";

const SEAT_CLOSED = refuse("seat-closed", "The host has closed that seat.");
export const OTHER_SIDE = refuse("other-side", "You have played for one side, so you cannot join another.");
const NOT_HOSTS_SIDE = refuse(
  "not-hosts-side",
  "People are competing, so only the host's own side can take anyone in. Ask for a new seat instead.",
);

/** What seating needs of the match around it. */
export interface Seats {
  readonly lineup: readonly ArrangedSeat[];
  readonly started: boolean;
  /** Tells someone that the seat they were waiting for will not be theirs. */
  decline(visitor: Visitor, reason: Refusal): void;
}

/** Who is present, who controls what, and who hosts. */
export class Seating {
  host?: Visitor;
  /** People play on opposing teams, so each is held to their side. */
  contested = false;
  readonly present = new Set<Visitor>();
  /** In the order that they sat down, which is the order in which hosting passes on. */
  readonly seated = new Map<Visitor, string>();
  readonly asking = new Map<Visitor, string>();
  readonly adding = new Map<Visitor, Allegiance>();

  constructor(private readonly seats: Seats) {}

  get spansTeams(): boolean {
    return new Set([...this.seated.keys()].map((visitor) => this.teamOf(visitor))).size > 1;
  }

  find(person: string): Visitor | undefined {
    return [...this.present].find(({ id }) => id === person);
  }

  teamOf(visitor: Visitor): number | undefined {
    return this.factsOf(this.seated.get(visitor))?.team;
  }

  holders(seat: string): Visitor[] {
    return [...this.seated].filter(([, held]) => held === seat).map(([visitor]) => visitor);
  }

  /** Whether they would lose anything by dropping out for a moment. */
  holdsPlace(visitor: Visitor): boolean {
    return visitor === this.host || [this.seated, this.asking, this.adding].some((list) => list.has(visitor));
  }

  arrive(visitor: Visitor): void {
    this.present.add(visitor);
    visitor.lapsed = false;
    if (visitor.owner) this.host = visitor;
    const { formerSeat } = visitor;
    visitor.formerSeat = undefined;
    if (formerSeat !== undefined && !this.needsLeave(visitor, formerSeat)) this.sit(visitor, formerSeat);
    this.settle();
  }

  /** For one who has been gone too long to host or to wait for an answer, but whose seat is kept. */
  lapse(visitor: Visitor): void {
    visitor.lapsed = true;
    if (this.host === visitor) this.host = undefined;
    this.withdraw(visitor);
    this.settle();
  }

  remove(visitor: Visitor): void {
    visitor.formerSeat = this.seated.get(visitor);
    this.present.delete(visitor);
    if (this.host === visitor) this.host = undefined;
    this.stand(visitor);
  }

  /** A seat that needs the host's leave is only asked for, unless it is the host who wants it. */
  sit(visitor: Visitor, seat: string): Refusal | undefined {
    const there = this.seated.get(visitor) === seat;
    const refusal = there ? undefined : this.barTo(visitor, seat);
    if (refusal) return refusal;
    this.withdraw(visitor);
    if (!there) this.asking.set(visitor, seat);
    this.settle();
    return undefined;
  }

  /** Seats someone who has whatever leave it takes. */
  place(visitor: Visitor, seat: string): void {
    // Whoever said that they were ready did not know that they would share.
    for (const sharer of [visitor, ...this.holders(seat)]) sharer.ready = false;
    visitor.ousted = false;
    this.withdraw(visitor);
    this.seated.set(visitor, seat);
    this.settle();
  }

  stand(visitor: Visitor): void {
    this.seated.delete(visitor);
    this.withdraw(visitor);
    visitor.ready = false;
    if (this.host === visitor && !visitor.owner) this.host = undefined;
    this.settle();
  }

  /** Forgets whatever they were asking for. */
  withdraw(visitor: Visitor): void {
    this.asking.delete(visitor);
    this.adding.delete(visitor);
  }

  /** Finds a host if there is none, fixes sides, and ends every wait that needs no word from the host. */
  settle(): void {
    const heirs = [...this.seated.keys()].filter(({ lapsed }) => !lapsed);
    this.host ??=
      [...this.present].find(({ owner, lapsed }) => owner && !lapsed) ??
      heirs.find(({ visits }) => visits.size > 0) ??
      heirs[0];
    this.fixSides();
    for (const [visitor, seat] of this.asking) {
      const refusal = this.barTo(visitor, seat);
      if (refusal) {
        this.withdraw(visitor);
        this.seats.decline(visitor, refusal);
      } else if (visitor === this.host || !this.needsLeave(visitor, seat)) {
        this.place(visitor, seat);
      }
    }
  }

  private fixSides(): void {
    if (!this.contested && this.seats.started && this.spansTeams) this.contested = true;
    if (this.contested) for (const visitor of this.seated.keys()) visitor.side = this.teamOf(visitor);
  }

  private factsOf(seat: string | undefined): ArrangedSeat | undefined {
    return this.seats.lineup.find((facts) => facts.seat === seat);
  }

  private needsLeave(visitor: Visitor, seat: string): boolean {
    if (this.holders(seat).length > 0) return true;
    if (this.contested && visitor.side === undefined) return true;
    return visitor.ousted === true && this.host !== undefined;
  }

  /** Why not even the host could give them this seat. A newcomer may be the host under another name. */
  private barTo(visitor: Visitor, seat: string): Refusal | undefined {
    const facts = this.factsOf(seat);
    if (!facts || facts.closed) return SEAT_CLOSED;
    if (!this.contested) return undefined;
    if (visitor.side !== undefined && visitor.side !== facts.team) return OTHER_SIDE;
    return this.needsLeave(visitor, seat) && this.host?.side !== facts.team ? NOT_HOSTS_SIDE : undefined;
  }
}
