import type { Request } from "@formicary/protocol";
import { Backlog, type Parcel, parcelOfNews } from "../../match/backlog.ts";
import type { Clock } from "../../match/clock.ts";
import type { Order, Text } from "../../messages.ts";

/** No fewer than a match remembers. */
const LINES_HELD = 200;

/** What one socket of a gateway has room for, and what it is owed once it has more. */
export class Window {
  readonly backlog: Backlog;
  /** The layers of which it has missed a frame, and whether a keyframe has been asked for. */
  private readonly missed = new Map<string, boolean>();
  private roster?: Text;
  private lines: Text[] = [];
  private isSilent = false;

  constructor(
    private readonly socket: string,
    private readonly clock: Clock,
    private readonly deliver: (text: Text) => void,
    private readonly order: (order: Order) => void,
  ) {
    this.backlog = new Backlog(clock, (number) =>
      deliver({ type: "text", to: socket, event: "probe", json: JSON.stringify({ number }) }),
    );
  }

  /** If it does, the parcel must be added to its backlog once it is sent. */
  admits(text: Text, parcel: Parcel): boolean {
    if (text.event === "blank") {
      this.missed.clear();
      return true;
    }
    if (parcel.layer !== undefined) return this.admitsFrame(parcel.layer, parcel);
    const hasRoom = this.backlog.hasRoomFor(parcel);
    if (text.event === "roster") this.roster = hasRoom ? undefined : text;
    if (text.event !== "chat" || (hasRoom && this.lines.length === 0)) return hasRoom;
    this.lines = [...this.lines, text].slice(-LINES_HELD);
    return false;
  }

  acknowledge(request: Request<"ack">): void {
    this.backlog.acknowledge(request);
    if (this.roster && this.sendLate(this.roster)) this.roster = undefined;
    while (this.lines.length > 0 && this.sendLate(this.lines[0])) this.lines.shift();
    for (const [layer, isAsked] of this.missed) if (!isAsked) this.askForKeyframe(layer);
    this.check(this.clock.now());
  }

  /** The match is told of a silence, so that the computer can cover the seat. */
  check(now: number): void {
    const { backlog, socket } = this;
    backlog.check(now);
    if (backlog.silent === this.isSilent) return;
    this.isSilent = backlog.silent;
    this.order({ type: "silence", socket, silent: this.isSilent });
  }

  private admitsFrame(layer: string, parcel: Parcel): boolean {
    const isDiff = parcel.kind === "diff";
    if (isDiff && this.missed.has(layer)) return false;
    this.missed.delete(layer);
    if (!this.backlog.stalled && this.backlog.hasRoomFor(parcel)) return true;
    this.missed.set(layer, false);
    // A diff may be too large for any backlog, and then no acknowledgement is on its way.
    if (isDiff) this.askForKeyframe(layer);
    return false;
  }

  private askForKeyframe(layer: string): void {
    if (this.backlog.stalled) return;
    this.missed.set(layer, true);
    this.order({ type: "request", socket: this.socket, name: "refresh", request: { layer } });
  }

  private sendLate(text: Text): boolean {
    const parcel = parcelOfNews(text.json);
    if (!this.backlog.hasRoomFor(parcel)) return false;
    this.deliver({ ...text, to: this.socket });
    this.backlog.add(parcel);
    return true;
  }
}
