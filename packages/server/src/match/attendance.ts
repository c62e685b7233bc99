import type { Request } from "@formicary/protocol";
import type { Patience } from "../messages.ts";
import type { Clock } from "./clock.ts";
import { Seating } from "./seating.ts";
import { type Visit, type Visitor, Visitors } from "./visitors.ts";

/** Comings and goings: it keeps a place for someone who has dropped, and notices when all have left. */
export class Attendance {
  readonly seating = new Seating();
  private readonly visitors = new Visitors();
  /** When each kept place is given up. */
  private readonly graces = new Map<Visitor, number>();
  private lastDeparture: number;

  constructor(
    private readonly clock: Clock,
    private readonly patience: Patience,
  ) {
    this.lastDeparture = clock.now();
  }

  /** By socket. */
  get visits(): ReadonlyMap<string, Visit> {
    return this.visitors.visits;
  }

  get deserted(): boolean {
    return this.clock.now() >= this.desertedAt;
  }

  /** When `deserted` or `expire` will next have news. */
  get nextDeadline(): number {
    return Math.min(this.deserted ? Number.POSITIVE_INFINITY : this.desertedAt, ...this.graces.values());
  }

  private get desertedAt(): number {
    return this.visits.size > 0 ? Number.POSITIVE_INFINITY : this.lastDeparture + this.patience.sleepAfterMs;
  }

  /** Any host token in the request has been checked. */
  arrive(socket: string, request: Request<"join">): Visit {
    const visit = this.visitors.arrive(socket, request);
    visit.visitor.owner ||= request.hostToken !== undefined;
    this.graces.delete(visit.visitor);
    this.seating.arrive(visit.visitor);
    return visit;
  }

  depart(visit: Visit): void {
    const { visitor } = visit;
    this.visitors.depart(visit);
    this.lastDeparture = this.clock.now();
    if (visitor.sockets.size > 0) return;
    if (this.seating.holdsPlace(visitor)) this.graces.set(visitor, this.clock.now() + this.patience.graceMs);
    else this.remove(visitor);
  }

  /** Gives up the places whose time has run out. True if there were any. */
  expire(): boolean {
    const overdue = [...this.graces].filter(([, deadline]) => deadline <= this.clock.now());
    for (const [visitor] of overdue) this.remove(visitor);
    return overdue.length > 0;
  }

  private remove(visitor: Visitor): void {
    this.graces.delete(visitor);
    this.seating.remove(visitor);
    this.visitors.shelve(visitor);
  }
}
