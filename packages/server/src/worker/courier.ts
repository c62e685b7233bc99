import type { MessagePort } from "node:worker_threads";
import type { Answer, Frame } from "@formicary/protocol";
import type { FromThread, Notice } from "../messages.ts";

/** Carries a thread's messages to the main thread, in order. What one turn has for sockets goes together. */
export class Courier {
  private readonly bag: FromThread[] = [];

  constructor(private readonly port: MessagePort) {}

  notify(match: string, notice: Notice): void {
    if (notice.type === "emit") {
      // As text it crosses in one copy, and the sockets' thread has nothing to encode.
      const { to, event, json = JSON.stringify(notice.payload) } = notice;
      const { keyframe, layer, epoch, number } = notice.payload as Frame;
      const frame = event === "frame" ? { keyframe, layer, epoch, number } : undefined;
      this.postSoon({ match, notice: { type: "text", to, event, json, frame } });
    } else if (notice.type === "enter" || notice.type === "exit") {
      this.postSoon({ match, notice });
    } else {
      this.post({ match, notice });
    }
  }

  answer(call: number, answer: Answer): void {
    this.post({ call, answer });
  }

  private postSoon(message: FromThread): void {
    if (this.bag.push(message) === 1) queueMicrotask(() => this.empty());
  }

  /** For what may hold objects that the match goes on to change. */
  private post(message: FromThread): void {
    this.bag.push(message);
    this.empty();
  }

  private empty(): void {
    if (this.bag.length > 0) this.port.postMessage(this.bag.splice(0));
  }
}
