import type { ChatLine } from "@formicary/protocol";
import { digestOf, newSecret } from "../secrets.ts";
import { Series } from "./series.ts";

/** Past this many, those who have been away longest are forgotten, and their tokens with them. */
const ABSENT_KEPT = 1000;
const SERIES_KEPT = 64;

/** Someone who has joined a match, on any number of sockets. */
export interface Visitor {
  readonly id: string;
  readonly token: string;
  name: string;
  readonly visits: Set<Visit>;
  /** By name, the most recently joined last. */
  readonly series: Map<string, Series>;
  /** They have shown the match's host token. */
  owner: boolean;
  /** The seat that they lost by staying away, which is theirs again if they find it free. */
  formerSeat?: string;
  /** The host took them out of a seat, so they must ask for the next. */
  ousted?: boolean;
  ready?: boolean;
  rematching?: boolean;
  /** Since when none of their pages has been showing. */
  gone?: { atMs: number; tick: number };
  /** They have outstayed the grace period, so they cannot host, though their seat is kept. */
  lapsed?: boolean;
  /** The latest chat that was theirs to read, under their own numbers. */
  heard: ChatLine[];
  /** How many lines had been said, to anyone, when `heard` was last brought up to date. */
  heardUpTo: number;
}

/** One socket's stay. */
export interface Visit {
  readonly socket: string;
  readonly visitor: Visitor;
  readonly seriesName: string;
  readonly series: Series;
  /** Its page is hidden. */
  away: boolean;
  /** It has stopped answering, as when its network has gone. */
  silent: boolean;
}

/** Knows who is behind each socket and each token. */
export class Visitors {
  readonly visits = new Map<string, Visit>();
  private readonly byToken = new Map<string, Visitor>();
  private readonly absent = new Set<Visitor>();
  enrolled = 0;

  get everyone(): Visitor[] {
    return [...this.byToken.values()];
  }

  find(token: string | undefined): Visitor | undefined {
    return this.byToken.get(digestOf(token ?? ""));
  }

  enrol(token: string = newSecret(), id = `p${++this.enrolled}`): Visitor {
    const visitor: Visitor = {
      id,
      token,
      name: `Visitor ${this.enrolled}`,
      visits: new Set(),
      series: new Map(),
      owner: false,
      heard: [],
      heardUpTo: 0,
    };
    this.byToken.set(digestOf(token), visitor);
    return visitor;
  }

  arrive(visitor: Visitor, socket: string, seriesName: string): Visit {
    const visit = {
      socket,
      visitor,
      seriesName,
      series: takeUpSeries(visitor, seriesName),
      away: false,
      silent: false,
    };
    visitor.visits.add(visit);
    this.absent.delete(visitor);
    this.visits.set(socket, visit);
    return visit;
  }

  depart(visit: Visit): void {
    this.visits.delete(visit.socket);
    visit.visitor.visits.delete(visit);
  }

  /** For one who has no socket, and no place kept for them. */
  shelve(visitor: Visitor): void {
    this.absent.add(visitor);
    if (this.absent.size <= ABSENT_KEPT) return;
    const [longestAway] = this.absent;
    this.absent.delete(longestAway);
    this.byToken.delete(digestOf(longestAway.token));
  }
}

export function takeUpSeries(visitor: Visitor, name: string): Series {
  const series = visitor.series.get(name) ?? new Series();
  visitor.series.delete(name);
  visitor.series.set(name, series);
  if (visitor.series.size > SERIES_KEPT) {
    const [oldest] = visitor.series.keys();
    visitor.series.delete(oldest);
  }
  return series;
}
