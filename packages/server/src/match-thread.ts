import { Worker } from "node:worker_threads";
import type { FromThread, Notice, Order, Reply, ToThread } from "./messages.ts";
import { MATCH_FAILED, refused } from "./refusals.ts";

/** The main thread's end of one worker. If the worker dies, its matches are closed and its calls answered. */
export class MatchThread {
  readonly matches = new Set<string>();
  alive = true;
  private readonly worker: Worker;
  private readonly calls = new Map<number, Reply>();
  private lastCall = 0;

  constructor(
    file: URL,
    private readonly onNotice: (match: string, notice: Notice) => void,
  ) {
    let cause: Error | undefined;
    this.worker = new Worker(file);
    this.worker.on("message", (message: FromThread) => this.receive(message));
    this.worker.on("error", (error: Error) => {
      cause = error;
    });
    this.worker.on("exit", (status) => {
      this.alive = false;
      const error = cause ?? new Error(`A match thread exited with status ${status}`);
      for (const match of this.matches) {
        this.receive({ match, notice: { type: "closed", reason: MATCH_FAILED, error } });
      }
      for (const call of this.calls.keys()) this.receive({ call, answer: refused(MATCH_FAILED) });
    });
  }

  send(match: string, order: Order, reply?: Reply): void {
    const call = ++this.lastCall;
    this.worker.postMessage({ match, order, call: reply && call } satisfies ToThread);
    if (reply) this.calls.set(call, reply);
    if (order.type === "open") this.matches.add(match);
  }

  async stop(): Promise<void> {
    await this.worker.terminate();
  }

  private receive(message: FromThread): void {
    if ("call" in message) {
      this.calls.get(message.call)?.(message.answer);
      this.calls.delete(message.call);
    } else {
      if (message.notice.type === "closed") this.matches.delete(message.match);
      this.onNotice(message.match, message.notice);
    }
  }
}
