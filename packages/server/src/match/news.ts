import type { Roster, ServerEvents } from "@formicary/protocol";
import type { Delivery } from "../messages.ts";
import { type Backlog, parcelOfNews } from "./backlog.ts";
import type { Visit, Visitor } from "./visitors.ts";

interface Reader {
  readonly backlog: Backlog;
  /** The number of the last line of chat that it was sent. */
  lastLine: number;
  /** It is out of the roster's room, and is owed the latest. */
  missedRoster: boolean;
}

/** All that a match sends unasked besides frames. A socket with no room gets the latest once it has some. */
export class News {
  private readonly readers = new Map<Visit, Reader>();
  private readonly room: string;
  private roster?: Roster;

  constructor(
    id: string,
    private readonly deliver: (delivery: Delivery) => void,
  ) {
    this.room = `roster/${id}`;
  }

  /** Its welcome carries the roster and the chat so far. */
  arrive(visit: Visit, backlog: Backlog): void {
    const lastLine = visit.visitor.heard.at(-1)?.number ?? 0;
    this.readers.set(visit, { backlog, lastLine, missedRoster: false });
    this.deliver({ type: "enter", socket: visit.socket, room: this.room });
  }

  leave(visit: Visit): void {
    this.readers.delete(visit);
    this.deliver({ type: "exit", socket: visit.socket, room: this.room });
  }

  sendRoster(roster: Roster): void {
    this.roster = roster;
    const json = JSON.stringify(roster);
    const parcel = parcelOfNews(json);
    for (const [{ socket }, reader] of this.readers) {
      if (reader.missedRoster || reader.backlog.hasRoomFor(parcel)) continue;
      reader.missedRoster = true;
      this.deliver({ type: "exit", socket, room: this.room });
    }
    this.deliver({ type: "emit", to: this.room, event: "roster", payload: roster, json });
    for (const { backlog, missedRoster } of this.readers.values()) if (!missedRoster) backlog.add(parcel);
  }

  /** For what is not worth sending late. */
  tell(visitor: Visitor, event: "ping" | "declined" | "returned", payload: object): void {
    for (const visit of visitor.visits) this.send(visit, event, payload);
  }

  /** Sends whatever a socket has yet to be sent, as far as it has room. */
  catchUp(visit: Visit): void {
    const reader = this.readers.get(visit);
    if (!reader) return;
    if (reader.missedRoster && this.roster && this.send(visit, "roster", this.roster)) {
      reader.missedRoster = false;
      this.deliver({ type: "enter", socket: visit.socket, room: this.room });
    }
    for (const line of visit.visitor.heard.filter(({ number }) => number > reader.lastLine)) {
      if (!this.send(visit, "chat", line)) return;
      reader.lastLine = line.number;
    }
  }

  private send(visit: Visit, event: keyof ServerEvents, payload: object): boolean {
    const backlog = this.readers.get(visit)?.backlog;
    const json = JSON.stringify(payload);
    const parcel = parcelOfNews(json);
    if (!backlog?.hasRoomFor(parcel)) return false;
    this.deliver({ type: "emit", to: visit.socket, event, payload, json });
    backlog.add(parcel);
    return true;
  }
}
