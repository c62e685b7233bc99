import {
  type Answer,
  type Refusal,
  type Request,
  type RequestName,
  type Results,
  refuse,
} from "@formicary/protocol";
import type { Socket } from "socket.io-client";

interface Unanswered {
  name: RequestName;
  request: object;
  settle(answer: Answer): void;
}

const IN_DOUBT = refuse("disconnected", "The connection dropped before the server answered.");
const OFFLINE = refuse("disconnected", "The connection is down. Try again once it is back.");
/** These speak of what was on the screen, which may have changed by the time of a rejoin. */
const OF_THE_MOMENT: RequestName[] = ["ready", "ping"];
/** Every other request is numbered, or does no more when repeated. */
const UNREPEATABLE: RequestName[] = [...OF_THE_MOMENT, "step", "start", "addSeat", "admit"];

/** Under a server's usual limit, so that the commands which piled up in a silence are not refused for their haste. */
const [RESENT_AT_ONCE, RESEND_EVERY_MS] = [250, 6000];

/** Keeps each request until it is answered, and sends it again after a rejoin. */
export class Outbox {
  private readonly unanswered = new Set<Unanswered>();
  private queued: Unanswered[] = [];
  private pacing?: ReturnType<typeof setTimeout>;
  private steering?: Request<"steer">;
  private joined = false;
  private ending?: Refusal;

  constructor(private readonly socket: Socket) {}

  /** `onAnswer` runs before any later frame is taken, which a promise's callback may not. */
  send<Name extends RequestName>(
    name: Name,
    request: Request<Name>,
    onAnswer?: (answer: Answer) => void,
  ): Promise<Answer<Results[Name]>> {
    if (this.ending) return Promise.resolve({ ok: false, refusal: this.ending });
    if (!this.joined && OF_THE_MOMENT.includes(name)) return Promise.resolve({ ok: false, refusal: OFFLINE });
    return new Promise((resolve) => {
      const entry: Unanswered = {
        name,
        request,
        settle: (answer: Answer): void => {
          if (!this.unanswered.delete(entry)) return;
          onAnswer?.(answer);
          resolve(answer as Answer<Results[Name]>);
        },
      };
      this.unanswered.add(entry);
      if (name === "command" && this.queued.length > 0) this.queued.push(entry);
      else if (this.joined) this.emit(entry);
    });
  }

  steer(request: Request<"steer">): void {
    this.steering = request;
    if (this.joined && this.socket.connected) this.socket.emit("steer", request);
  }

  resume(): void {
    this.joined = true;
    // The drop may have swallowed it, and a lost "stop" would leave its subject walking.
    if (this.steering) this.steer(this.steering);
    this.queued = [...this.unanswered];
    this.resend();
  }

  hold(): void {
    if (!this.joined) return;
    this.joined = false;
    this.stopResending();
    for (const { name, settle } of this.unanswered) {
      if (UNREPEATABLE.includes(name)) settle({ ok: false, refusal: IN_DOUBT });
    }
  }

  close(refusal: Refusal): void {
    this.ending = refusal;
    this.stopResending();
    for (const { settle } of this.unanswered) settle({ ok: false, refusal });
  }

  private resend(): void {
    for (const entry of this.queued.splice(0, RESENT_AT_ONCE)) this.emit(entry);
    if (this.queued.length > 0) this.pacing = setTimeout(() => this.resend(), RESEND_EVERY_MS);
  }

  private stopResending(): void {
    clearTimeout(this.pacing);
    this.queued = [];
  }

  private emit({ name, request, settle }: Unanswered): void {
    // Socket.IO would keep it, and send it on the next connection ahead of the join.
    if (this.socket.connected) this.socket.emit(name, request, settle);
  }
}
