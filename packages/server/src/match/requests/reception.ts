import { type Answer, type Request, type Welcome, WIRE_VERSION } from "@formicary/protocol";
import type { Order } from "../../messages.ts";
import { NOT_JOINED, refused } from "../../refusals.ts";
import { rosterOf } from "../roster.ts";
import type { Table } from "../table.ts";
import type { Visit } from "../visitors.ts";
import { companyRequests } from "./company.ts";
import type { Handlers } from "./handlers.ts";
import { lobbyRequests } from "./lobby.ts";
import { playingRequests } from "./playing.ts";
import { recordingRequests } from "./recording.ts";
import { seatRequests } from "./seats.ts";
import { watchingRequests } from "./watching.ts";

/** Takes all that comes from a match's sockets: joining, each request after that, and leaving. */
export class Reception {
  private readonly handlers: Handlers;

  constructor(private readonly table: Table) {
    this.handlers = {
      ...lobbyRequests(table),
      ...seatRequests(table),
      ...companyRequests(table),
      ...watchingRequests(table),
      ...playingRequests(table),
      ...recordingRequests(table),
    };
  }

  answer(order: Extract<Order, { socket: string }>): Answer | Promise<Answer> {
    const visit = this.table.attendance.visits.get(order.socket);
    if (order.type === "request") {
      if (order.name === "join") return this.join(order.socket, order.request);
      if (visit) return this.handlers[order.name](visit, order.request as never);
    }
    if (!visit) return refused(NOT_JOINED);
    if (order.type === "silence") this.table.broadcaster.noteSilence(visit, order.silent);
    else this.leave(visit);
    return { ok: true };
  }

  private join(socket: string, request: Request<"join">): Answer<Welcome> {
    const { table } = this;
    const refusal = table.attendance.barTo(request);
    if (refusal) return refused(refusal);
    const visit = table.attendance.arrive(socket, request);
    const { visitor, series } = visit;
    const returned = table.attendance.note(visit, { away: request.away ?? false });
    table.talk.catchUp(visitor);
    table.broadcaster.arrive(visit);
    table.announceSoon();
    return {
      ok: true,
      wire: WIRE_VERSION,
      person: visitor.id,
      token: visitor.token,
      lastCommand: series.last,
      tick: table.tick,
      roster: rosterOf(table, visitor),
      chat: visitor.heard,
      ...returned,
    };
  }

  private leave(visit: Visit): void {
    const { table } = this;
    table.broadcaster.leave(visit);
    table.attendance.depart(visit);
    table.announceSoon();
  }
}
