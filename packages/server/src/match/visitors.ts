import { randomBytes } from "node:crypto";
import type { Request } from "@formicary/protocol";
import { Series } from "./series.ts";

/** Past this many, those who have been away longest are forgotten, and their tokens with them. */
const ABSENT_KEPT = 1000;
const SERIES_KEPT = 64;

/** Someone who has joined a match, on any number of sockets. */
export interface Visitor {
  readonly id: string;
  readonly token: string;
  name: string;
  readonly sockets: Set<string>;
  /** By name, the most recently joined last. */
  readonly series: Map<string, Series>;
  /** They have shown the match's host token. */
  owner: boolean;
  /** The seat that they lost by staying away, which is theirs again if they find it free. */
  formerSeat?: string;
}

/** One socket's stay. */
export interface Visit {
  readonly socket: string;
  readonly visitor: Visitor;
  readonly seriesName: string;
  readonly series: Series;
}

/** Knows who is behind each socket and each token. */
export class Visitors {
  readonly visits = new Map<string, Visit>();
  private readonly byToken = new Map<string, Visitor>();
  private readonly absent = new Set<Visitor>();
  private lastNumber = 0;

  /** A token that is not known here makes a new visitor, since a page may hold one from an earlier match. */
  arrive(socket: string, { token, name, series: seriesName = "" }: Request<"join">): Visit {
    const visitor = this.byToken.get(token ?? "") ?? this.enrol();
    visitor.name = name ?? visitor.name;
    visitor.sockets.add(socket);
    this.absent.delete(visitor);
    const visit = { socket, visitor, seriesName, series: takeUpSeries(visitor, seriesName) };
    this.visits.set(socket, visit);
    return visit;
  }

  depart({ socket, visitor }: Visit): void {
    this.visits.delete(socket);
    visitor.sockets.delete(socket);
  }

  /** For one who has no socket, and no place kept for them. */
  shelve(visitor: Visitor): void {
    this.absent.add(visitor);
    if (this.absent.size <= ABSENT_KEPT) return;
    const [longestAway] = this.absent;
    this.absent.delete(longestAway);
    this.byToken.delete(longestAway.token);
  }

  private enrol(): Visitor {
    const number = ++this.lastNumber;
    const visitor: Visitor = {
      id: `p${number}`,
      token: randomBytes(18).toString("base64url"),
      name: `Visitor ${number}`,
      sockets: new Set(),
      series: new Map(),
      owner: false,
    };
    this.byToken.set(visitor.token, visitor);
    return visitor;
  }
}

function takeUpSeries(visitor: Visitor, name: string): Series {
  const series = visitor.series.get(name) ?? new Series();
  visitor.series.delete(name);
  visitor.series.set(name, series);
  if (visitor.series.size > SERIES_KEPT) {
    const [oldest] = visitor.series.keys();
    visitor.series.delete(oldest);
  }
  return series;
}
