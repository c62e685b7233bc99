import { type Allegiance, type Refusal, refuse } from "@formicary/protocol";
import type { ArrangedSeat } from "../plan.ts";
import type { Visitor } from "./visitors.ts";

const SEAT_CLOSED = refuse("seat-closed", "The host has closed that seat.");
export const OTHER_SIDE = refuse("other-side", "You have played for one side, so you cannot join another.");
const NOT_HOSTS_SIDE = refuse(
  "not-hosts-side",
  "People are competing, so only the host's own side can take anyone in. Ask for a new seat instead.",
);

const UNAGREED = refuse(
  "sides-fixed",
  "The match began without that contest, so only a host who is playing can let someone else start it.",
);

/** What seating needs of the match around it. */
interface Seats {
  readonly lineup: readonly ArrangedSeat[];
  readonly started: boolean;
  /** People said that they were ready for these sides. */
  readonly agreed: boolean;
  /** Tells someone that the seat they were waiting for will not be theirs. */
  decline(visitor: Visitor, reason: Refusal): void;
}

/** Who is present, who controls what, and who hosts. */
export class Seating {
  host?: Visitor;
  /** While people play on opposing teams: the team that each has played for. They can play for no other. */
  readonly sides = new Map<Visitor, number>();
  readonly present = new Set<Visitor>();
  /** In the order that they sat down, which is the order in which hosting passes on. */
  readonly seated = new Map<Visitor, string>();
  readonly asking = new Map<Visitor, string>();
  readonly adding = new Map<Visitor, Allegiance>();

  constructor(private readonly seats: Seats) {}

  get contested(): boolean {
    return this.sides.size > 0;
  }

  get spansTeams(): boolean {
    return this.areOpposed([...this.seated.keys()].map((visitor) => this.teamOf(visitor)));
  }

  /** All but one of the teams that people competed on are out. */
  get decided(): boolean {
    return this.contested && !this.areOpposed([...this.sides.values()]);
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
    if (this.seated.has(visitor)) this.clearReadiness();
    this.seated.set(visitor, seat);
    this.settle();
  }

  stand(visitor: Visitor): void {
    if (this.seated.delete(visitor)) this.clearReadiness();
    visitor.ready = false;
    this.withdraw(visitor);
    if (this.host === visitor && !visitor.owner) this.host = undefined;
    this.settle();
  }

  /** So that nobody starts on terms that they have not seen. */
  clearReadiness(): void {
    for (const visitor of this.present) visitor.ready = false;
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
    if (!this.contested && !(this.seats.started && this.spansTeams)) return;
    for (const [visitor, seat] of this.seated) this.sides.set(visitor, this.factsOf(seat)?.team ?? 0);
  }

  private areOpposed(teams: (number | undefined)[]): boolean {
    const standing = this.seats.lineup.filter(({ team, out }) => !out && teams.includes(team));
    return standing.some(({ team }) => team !== standing[0].team);
  }

  private wouldStartContest(visitor: Visitor, seat: string): boolean {
    const others = [...this.seated.keys()].filter((other) => other !== visitor);
    const teams = [this.factsOf(seat)?.team, ...others.map((other) => this.teamOf(other))];
    return this.seats.started && !this.contested && this.areOpposed(teams);
  }

  private factsOf(seat: string | undefined): ArrangedSeat | undefined {
    return this.seats.lineup.find((facts) => facts.seat === seat);
  }

  private needsLeave(visitor: Visitor, seat: string): boolean {
    if (this.holders(seat).length > 0) return true;
    if (this.contested && !this.sides.has(visitor)) return true;
    return this.host !== undefined && (visitor.ousted === true || this.wouldStartContest(visitor, seat));
  }

  /** Why not even the host could give them this seat. A newcomer may be the host under another name. */
  private barTo(visitor: Visitor, seat: string): Refusal | undefined {
    const facts = this.factsOf(seat);
    if (!facts || facts.closed) return SEAT_CLOSED;
    const { host, sides } = this;
    if (!this.contested) {
      // Whoever has been watching has seen everything, so those who are playing must be the ones to agree.
      const hostPlays = host !== undefined && host !== visitor && this.seated.has(host);
      return this.seats.agreed && !hostPlays && this.wouldStartContest(visitor, seat) ? UNAGREED : undefined;
    }
    if ((sides.get(visitor) ?? facts.team) !== facts.team) return OTHER_SIDE;
    const isHostsSide = host !== undefined && sides.get(host) === facts.team;
    return this.needsLeave(visitor, seat) && !isHostsSide ? NOT_HOSTS_SIDE : undefined;
  }
}
