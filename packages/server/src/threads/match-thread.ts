import { Worker } from "node:worker_threads";
import type { MatchListing } from "@formicary/protocol";
import type { FromThread, Notice, Order, Reply, ThreadData, ToThread } from "../messages.ts";
import { MATCH_FAILED, MOVED, refused } from "../refusals.ts";

const BEAT_MS = 1000;
/** A thread with no match waits this long for another, and then gives its memory back. */
const SPARE_BEATS = 60;
/** A crowd's acknowledgements cross together, so that each does not wake the thread. */
const GATHER_MS = 50;

interface Tenant {
  /** The thread writes this in `working` whenever it turns to the match. */
  number: number;
  /** As last stored. */
  listing?: MatchListing;
}

/**
 * The main thread's end of one worker. If the worker dies or hangs, the match that it was working on fails, the
 * others go on elsewhere from what is stored of them, and its calls are answered.
 */
export class MatchThread {
  readonly matches = new Map<string, Tenant>();
  alive = true;
  private readonly worker: Worker;
  private readonly working = new Int32Array(new SharedArrayBuffer(4));
  private readonly calls = new Map<number, Reply>();
  private readonly unsent: ToThread[] = [];
  private gathering?: NodeJS.Timeout;
  private lastCall = 0;
  private lastTenant = 0;
  private silentBeats = 0;
  private emptyBeats = 0;

  constructor(
    { workerFile, stallSeconds }: { workerFile: URL; stallSeconds: number },
    private readonly onNotice: (match: string, notice: Notice) => void,
  ) {
    let cause: Error | undefined;
    this.worker = new Worker(workerFile, { workerData: { working: this.working } satisfies ThreadData });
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
    this.worker.on("message", (messages: FromThread[]) => {
      this.silentBeats = 0;
      for (const message of messages) this.receive(message);
    });
    this.worker.on("error", (error: Error) => {
      cause = error;
    });
    this.worker.on("exit", (status) => {
      clearInterval(watchdog);
      clearTimeout(this.gathering);
      this.alive = false;
      this.evict(cause ?? new Error(`A match thread exited with status ${status}`));
    });
  }

  send(match: string, order: Order, reply?: Reply): void {
    const call = reply && ++this.lastCall;
    if (call) this.calls.set(call, reply);
    if (order.type === "open") this.matches.set(match, { number: ++this.lastTenant });
    this.unsent.push({ match, order, call, tenant: this.matches.get(match)?.number });
    if (!reply && isRoutine(order)) this.gathering ??= setTimeout(() => this.post(), GATHER_MS);
    else this.post();
  }

  async stop(): Promise<void> {
    this.alive = false;
    await this.worker.terminate();
  }

  private post(): void {
    clearTimeout(this.gathering);
    this.gathering = undefined;
    this.worker.postMessage(this.unsent.splice(0));
  }

  private receive(message: FromThread): void {
    if ("call" in message) {
      this.calls.get(message.call)?.(message.answer);
      this.calls.delete(message.call);
      return;
    }
    const { match, notice } = message;
    const tenant = this.matches.get(match);
    if (notice.type === "keep" && tenant) tenant.listing = notice.keeping.listing;
    // A match that has ended is no longer stored.
    if (notice.type === "summary" && tenant) tenant.listing = undefined;
    if (notice.type === "closed") this.matches.delete(match);
    this.onNotice(match, notice);
  }

  private evict(error: Error): void {
    const culprit = Atomics.load(this.working, 0);
    for (const [match, { number, listing }] of this.matches) {
      const fate =
        listing && number !== culprit ? { reason: MOVED, listing } : { reason: MATCH_FAILED, error };
      this.receive({ match, notice: { type: "closed", ...fate } });
    }
    for (const call of this.calls.keys()) this.receive({ call, answer: refused(MATCH_FAILED) });
  }
}

/** An answer to a probe is awaited, but a count of frames is not. */
function isRoutine(order: Order): boolean {
  return order.type === "request" && order.name === "ack" && !("probe" in order.request);
}
