// All that passes between the main thread, which holds the sockets, and the threads that hold the matches.
import type { Ending } from "@formicary/engine";
import type { Answer, Refusal, RequestName, ServerEvents, Speed } from "@formicary/protocol";

/** How long a match waits for people. */
export interface Patience {
  /** A person who drops keeps their seat, and hosting, this long. */
  graceMs: number;
  /** A match other than the home match ticks this long with nobody at it. */
  sleepAfterMs: number;
}

/** Everything that a thread needs to start a match. */
export interface MatchPlan extends Patience {
  id: string;
  game: string;
  /** Already checked. */
  map: { name: string };
  seed: number;
  speed: Speed;
  home: boolean;
  hostToken?: string;
  /** Whether to send the game's periodic figures. */
  reports: boolean;
}

export type Order =
  | { type: "open"; plan: MatchPlan }
  | { type: "request"; socket: string; name: RequestName; request: object }
  | { type: "leave"; socket: string }
  | { type: "describe" }
  | { type: "map" }
  | { type: "close"; reason: Refusal };

export interface Heading {
  game: string;
  map: string;
  seed: number;
}

/** The game's own figures follow these. */
export interface MatchSummary extends Heading {
  match: string;
  tick: number;
  hash: string;
  outcome: Ending | null;
}

/** Notices for sockets. They are carried out in the order given, so a keyframe never races a diff. */
export type Delivery =
  | { type: "enter" | "exit"; socket: string; room: string }
  /** `to` is a room or a socket. */
  | { type: "emit"; to: string; event: keyof ServerEvents; payload: object };

export type Notice =
  | Delivery
  | { type: "started"; heading: Heading }
  | { type: "report"; tick: number; figures: object[] }
  /** Sent once: when the game ends, or else when the match is closed. */
  | { type: "summary"; summary: MatchSummary }
  | { type: "asleep"; asleep: boolean }
  /** The last notice of a match. */
  | { type: "closed"; reason: Refusal; error?: Error };

export type Reply = (answer: Answer) => void;

/** An order with a `call` gets exactly one answer. */
export interface ToThread {
  match: string;
  call?: number;
  order: Order;
}
export type FromThread = { match: string; notice: Notice } | { call: number; answer: Answer };

/** Everyone who has joined a match. */
export function matchRoom(match: string): string {
  return `match/${match}`;
}
