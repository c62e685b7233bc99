// All that passes between the main thread, which holds the sockets, and the threads that hold the matches.
import type { Save } from "@formicary/archive";
import type { Ending } from "@formicary/engine";
import type { Answer, MatchListing, Refusal, RequestName, ServerEvents } from "@formicary/protocol";
import type { FrameMark } from "./match/backlog.ts";
import type { Batch } from "./match/command-log.ts";
import type { MatchPlan, NewPlan } from "./plan.ts";
import type { Keeping, Recovery, RulesChange } from "./recovery/keeping.ts";
import type { Shipment } from "./replays/shipment.ts";

export type Order =
  | { type: "open"; plan: MatchPlan; recovery?: Recovery }
  | { type: "request"; socket: string; name: RequestName; request: object }
  | { type: "leave"; socket: string }
  /** From a gateway: the socket has left a probe unanswered, or has answered at last. */
  | { type: "silence"; socket: string; silent: boolean }
  | { type: "describe" }
  | { type: "map" }
  /** Answered with a `Saved`. */
  | { type: "save"; token?: string }
  /** What came of a `rematch` notice. */
  | { type: "rematched"; answer: Answer<{ match: string }> }
  /** What came of a `footage` notice that held a passage. */
  | { type: "shelved"; id: string; goesOn: boolean }
  /** What came of a `log` notice that held commands. */
  | { type: "logged"; refusal?: Refusal }
  /** The match cannot be stored, or with no `reason` it can be again. */
  | { type: "hold"; reason?: Refusal }
  | { type: "close"; reason: Refusal };

export interface Opened {
  /** None for a lobby. */
  population?: number;
}

/** A copy of a match as it stands, with nothing hidden. */
export interface Saved {
  save: Save;
  competitive: boolean;
  /** Whether its result could still go on the scoreboard. */
  ranked: boolean;
  sealed: boolean;
  ended: boolean;
  /** Whoever holds the order's `token`, if they are at the match. */
  asker?: { seat?: string };
}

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
  /** `to` is a room or a socket. `json` is the payload's, where that has been written already. */
  | { type: "emit"; to: string; event: keyof ServerEvents; payload: object; json?: string };

/** How a match has run since its last pulse. One comes each second, unless it would only repeat zeros. */
export interface Pulse {
  ticks: number;
  /** The time that those ticks took together, and the longest of them. */
  tickMs: number;
  longestTickMs: number;
  /** How long the oldest tick that is due has waited. */
  behindMs: number;
  /** Sockets that are off their feeds because they have stopped reading. */
  stalled: number;
  /** The share of a thread that its ticks and frames need, to keep its pace. */
  load: number;
  population: number;
}

/** An `emit`, as it reaches the main thread. */
export interface Text {
  type: "text";
  to: string;
  /** Sockets of that room that have no room for it. */
  except?: string[];
  event: keyof ServerEvents;
  json: string;
  frame?: FrameMark;
}

export type Notice =
  | Delivery
  | Text
  | ({ type: "pulse" } & Pulse)
  /** Asks for a new lobby, unless the `earlier` one is still there. It holds tokens, so it goes no further than the `Hall`. */
  | { type: "rematch"; plan: NewPlan; earlier?: string }
  | { type: "footage"; shipment: Shipment }
  /** These two are stored in the order that they are sent. */
  | { type: "keep"; keeping: Keeping }
  | { type: "log"; batch: Batch }
  | { type: "started"; heading: Heading }
  | { type: "recovered"; tick: number; rulesChange?: RulesChange }
  | { type: "report"; tick: number; figures: object[] }
  /** When the game ends, or else when the match is closed or the server stops. */
  | { type: "summary"; summary: MatchSummary }
  | { type: "asleep"; asleep: boolean }
  /** The last notice from a match's thread. One that is put away or moved leaves its `listing`. */
  | { type: "closed"; reason: Refusal; error?: Error; listing?: MatchListing };

export type Reply = (answer: Answer) => void;

/** An order with a `call` gets exactly one answer. */
export interface ToThread {
  match: string;
  /** The match's number on this thread. */
  tenant?: number;
  call?: number;
  order: Order;
}

export interface ThreadData {
  /** Shared memory with the `tenant` that the thread last turned to, which can be read even if it hangs. */
  working: Int32Array;
}

export type FromThread = { match: string; notice: Notice } | { call: number; answer: Answer };

export function isJoin(order: Order): order is Extract<Order, { type: "request" }> & { name: "join" } {
  return order.type === "request" && order.name === "join";
}

/** Everyone who has joined a match. */
export function matchRoom(match: string): string {
  return `match/${match}`;
}
