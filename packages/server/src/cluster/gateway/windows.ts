import type { Request } from "@formicary/protocol";
import { parcelOfFrame, parcelOfNews } from "../../match/backlog.ts";
import { type Clock, realClock } from "../../match/clock.ts";
import { matchRoom, type Notice, type Order, type Text } from "../../messages.ts";
import { Rooms } from "../rooms.ts";
import type { SocketNotice } from "../traffic.ts";
import { Window } from "./window.ts";

const CHECK_EVERY_MS = 125;

/** A gateway's acknowledgement windows. A tick node sends it each frame once, and hears no acknowledgement. */
export class Windows {
  private readonly windows = new Map<string, Window>();
  private readonly rooms = new Rooms();
  private stopChecks = (): void => undefined;

  constructor(
    private readonly deliver: (match: string, notice: Notice) => void,
    private readonly order: (match: string, order: Order) => void,
    private readonly clock: Clock = realClock,
  ) {
    this.check();
  }

  get stalled(): number {
    return [...this.windows.values()].filter(({ backlog }) => backlog.stalled).length;
  }

  /** Sees every order on its way out. True for one that need go no further. */
  take(match: string, order: Order): boolean {
    if (order.type === "leave") this.remove(order.socket);
    if (order.type !== "request") return false;
    const { socket, name, request } = order;
    if (name === "join") {
      const deliver = (text: Text): void => this.deliver(match, text);
      this.windows.set(socket, new Window(socket, this.clock, deliver, (own) => this.order(match, own)));
      this.rooms.arrive(socket);
    }
    if (name === "ack") this.windows.get(socket)?.acknowledge(request as Request<"ack">);
    return name === "ack";
  }

  pass(match: string, notice: SocketNotice): void {
    if (notice.type === "text") {
      this.send(match, notice);
      return;
    }
    if (notice.type === "closed")
      for (const socket of this.rooms.membersOf(matchRoom(match))) this.remove(socket);
    else this.rooms[notice.type](notice.socket, notice.room);
    this.deliver(match, notice);
  }

  /** For one whose join was refused, and which may never be heard of again. */
  remove(socket: string): void {
    this.windows.delete(socket);
    this.rooms.leave(socket);
  }

  close(): void {
    this.stopChecks();
  }

  private check(): void {
    const now = this.clock.now();
    for (const window of this.windows.values()) window.check(now);
    this.stopChecks = this.clock.after(CHECK_EVERY_MS, () => this.check());
  }

  private send(match: string, text: Text): void {
    const parcel = text.frame ? parcelOfFrame(text.frame, text.json) : parcelOfNews(text.json);
    const [takers, except]: [Window[], string[]] = [[], []];
    for (const socket of this.rooms.membersOf(text.to)) {
      const window = this.windows.get(socket);
      if (window?.admits(text, parcel)) takers.push(window);
      else except.push(socket);
    }
    if (takers.length > 0) this.deliver(match, { ...text, except });
    const now = this.clock.now();
    for (const { backlog } of takers) backlog.add(parcel, now);
  }
}
