// All that passes between a gateway and a tick node.
import { type Answer, refuse } from "@formicary/protocol";
import type { Notice, Order } from "../messages.ts";

/** The node does not have the match at that epoch, or can no longer be heard. No client is sent this. */
export const NOT_HERE = refuse("moved", "The match is on another node.");
/** Its code is one after which clients try again. */
export const UNREACHED = refuse("shutting-down", "The match's server cannot be reached just now. Try again.");

export type SocketNotice = Extract<Notice, { type: "text" | "enter" | "exit" | "closed" }>;

/** An order with a `call` gets exactly one answer. */
export interface ToTickNode {
  match: string;
  epoch: number;
  call?: number;
  order: Order;
}

export type ToGateway =
  { match: string; epoch: number; notice: SocketNotice } | { call: number; answer: Answer };
