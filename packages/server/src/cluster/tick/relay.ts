import type { Answer, Refusal } from "@formicary/protocol";
import type { Desk } from "../../desk.ts";
import { isJoin, type Notice } from "../../messages.ts";
import { refused } from "../../refusals.ts";
import { Exchange, type Line } from "../exchange.ts";
import type { RedisLinks } from "../redis.ts";
import { Rooms } from "../rooms.ts";
import { NOT_HERE, type ToGateway, type ToTickNode } from "../traffic.ts";

/** A match that is open to gateways, and each one's sockets at it. */
interface Outlet {
  epoch: number;
  gateways: Map<Line<ToGateway>, Rooms>;
}

/** A tick node's end of its lines. Each gateway is sent only what one of its own sockets is to get. */
export class Relay {
  readonly exchange: Exchange<ToTickNode, ToGateway>;
  private readonly outlets = new Map<string, Outlet>();

  constructor(
    redis: RedisLinks,
    private readonly matches: Desk,
  ) {
    this.exchange = new Exchange(redis, {
      answers: true,
      onItem: (line, item): void => this.take(line, item),
      onBreak: (line): void => this.abandon(line),
    });
  }

  open(match: string, epoch: number): void {
    this.outlets.set(match, { epoch, gateways: new Map() });
  }

  /** Gateways are told at once, so that no refusal of the closing reaches a client in place of a retry. */
  shut(match: string, reason: Refusal): void {
    this.observe(match, { type: "closed", reason });
    this.outlets.delete(match);
  }

  observe(match: string, notice: Notice): void {
    const outlet = this.outlets.get(match);
    if (!outlet) return;
    const { epoch, gateways } = outlet;
    for (const [line, rooms] of gateways) {
      if (notice.type === "text") {
        if (rooms.membersOf(notice.to).size > 0) line.sendSoon({ match, epoch, notice });
      } else if (notice.type === "enter" || notice.type === "exit") {
        if (rooms[notice.type](notice.socket, notice.room)) line.send({ match, epoch, notice });
      } else if (notice.type === "closed") {
        line.send({ match, epoch, notice: { type: "closed", reason: notice.reason } });
        gateways.delete(line);
      }
    }
  }

  private take(line: Line<ToGateway>, { match, epoch, call, order }: ToTickNode): void {
    const reply = call === undefined ? undefined : (answer: Answer): void => line.send({ call, answer });
    const outlet = this.outlets.get(match);
    // After a move between threads, what a gateway sent before it heard must not seat a socket that it has closed.
    if (outlet?.epoch !== epoch || (order.type !== "describe" && !outlet.gateways.has(line))) {
      reply?.(refused(NOT_HERE));
      return;
    }
    const rooms = outlet.gateways.get(line) ?? new Rooms();
    outlet.gateways.set(line, rooms);
    if (order.type === "leave") rooms.leave(order.socket);
    if (isJoin(order)) {
      rooms.arrive(order.socket);
      this.matches.send(match, order, (answer) => {
        if (!answer.ok) rooms.leave(order.socket);
        reply?.(answer);
      });
    } else {
      this.matches.send(match, order, reply);
    }
  }

  private abandon(line: Line<ToGateway>): void {
    for (const [match, { gateways }] of this.outlets) {
      for (const socket of gateways.get(line)?.sockets ?? [])
        this.matches.send(match, { type: "leave", socket });
      gateways.delete(line);
    }
  }
}
