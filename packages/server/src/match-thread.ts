import { Worker } from "node:worker_threads";
import type { FromThread, Notice, Order, Reply, ToThread } from "./messages.ts";
import { MATCH_FAILED, refused } from "./refusals.ts";

const BEAT_MS = 1000;
/** A thread with no match waits this long for another, and then gives its memory back. */
const SPARE_BEATS = 60;

/** The main thread's end of one worker. If the worker dies or hangs, its matches are closed and its calls answered. */
export class MatchThread {
  readonly matches = new Set<string>();
  alive = true;
  private readonly worker: Worker;
  private readonly calls = new Map<number, Reply>();
  private lastCall = 0;
  private silentBeats = 0;
  private emptyBeats = 0;

  constructor(
    { workerFile, stallSeconds }: { workerFile: URL; stallSeconds: number },
    private readonly onNotice: (match: string, notice: Notice) => void,
  ) {
    let cause: Error | undefined;
    this.worker = new Worker(workerFile);
    // Beats are counted, and not time, so that a machine which has slept does not take its threads for hung.
    const watchdog = setInterval(() => {
      this.emptyBeats = this.matches.size === 0 ? this.emptyBeats + 1 : 0;
      if (this.emptyBeats >= SPARE_BEATS) this.stop();
      // Any order shows that it is listening, even one for no match.
      if (this.silentBeats++ === 0) this.send("", { type: "describe" }, () => undefined);
      if (this.silentBeats <= stallSeconds) return;
      cause = new Error(`A match thread did not answer for ${stallSeconds} s, and was stopped`);
      this.stop();
    }, BEAT_MS);
    this.worker.on("message", (message: FromThread) => this.receive(message));
    this.worker.on("error", (error: Error) => {
      cause = error;
    });
    this.worker.on("exit", (status) => {
      clearInterval(watchdog);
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
    this.alive = false;
    await this.worker.terminate();
  }

  private receive(message: FromThread): void {
    this.silentBeats = 0;
    if ("call" in message) {
      this.calls.get(message.call)?.(message.answer);
      this.calls.delete(message.call);
    } else {
      if (message.notice.type === "closed") this.matches.delete(message.match);
      this.onNotice(message.match, message.notice);
    }
  }
}
