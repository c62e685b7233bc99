import { type Refusal, type Request, refuse, type Welcome } from "@formicary/protocol";
import type { Socket } from "socket.io-client";
import type { ConnectionEvents, Status } from "./events.ts";
import { sendJoin } from "./join.ts";
import type { Listeners } from "./listeners.ts";
import type { Outbox } from "./outbox.ts";
import { refusalIn } from "./refused-error.ts";

const CROWDED = [
  "too-many-connections",
  "too-fast",
  "too-many-matches",
  "too-many-ants",
  "shutting-down",
  "not-stored",
];
const CROWDED_RETRY_MS = 2000;
const CLOSED_HERE = refuse("closed", "The connection was closed.");

/** What it takes to get a place back. */
interface Rejoining {
  request(): Request<"join">;
  resume(welcome: Welcome): void;
}

/** Rejoins after each drop, until it is closed or turned away for good, and says which of those it is doing. */
export class Lifeline {
  status: Status = "connected";

  constructor(
    private readonly socket: Socket,
    private readonly outbox: Outbox,
    private readonly listeners: Pick<Listeners<Pick<ConnectionEvents<never>, "status" | "closed">>, "tell">,
    private readonly rejoining: Rejoining,
  ) {
    socket.on("closed", (reason: Refusal) => this.end(reason));
    socket.on("connect_error", (error) => this.takeRebuff(refusalIn(error)));
    socket.on("connect", () => this.rejoin());
    socket.on("disconnect", () => {
      outbox.hold();
      this.setStatus("reconnecting");
    });
  }

  close(reason: Refusal = CLOSED_HERE): void {
    this.socket.off().close();
    this.outbox.close(reason);
    this.setStatus("closed");
  }

  /** Socket.IO does not try again by itself once it has been turned away. */
  private takeRebuff(refusal: Refusal | undefined): void {
    if (refusal && !CROWDED.includes(refusal.code)) this.end(refusal);
    else if (refusal) setTimeout(() => this.status !== "closed" && this.socket.connect(), CROWDED_RETRY_MS);
  }

  private rejoin(): void {
    sendJoin(this.socket, this.rejoining.request(), (answer) => {
      if (!answer.ok) {
        this.socket.disconnect();
        return this.takeRebuff(answer.refusal);
      }
      this.rejoining.resume(answer);
      this.setStatus("connected");
    });
  }

  private end(reason: Refusal): void {
    this.close(reason);
    this.listeners.tell("closed", reason);
  }

  private setStatus(status: Status): void {
    if (this.status === status || this.status === "closed") return;
    this.status = status;
    this.listeners.tell("status", status);
  }
}
