import type { Refusal } from "@formicary/protocol";
import { Counter, collectDefaultMetrics, Gauge, Registry } from "prom-client";
import type { Notice } from "./messages.ts";

/** The figures of `/metrics`. No label names a match, because an id is all that guards an unlisted one. */
export class Metrics {
  private readonly registry = new Registry();
  readonly contentType: string = this.registry.contentType;
  /** Whether each match is asleep. */
  private readonly matches = new Map<string, boolean>();
  private readonly clients = this.gauge("clients", "Sockets that are connected");
  private readonly sent = this.counter("sent_bytes_total", "Bytes of messages sent to sockets");
  private readonly received = this.counter("received_bytes_total", "Bytes of messages received from sockets");
  private readonly failures = this.counter("match_failures_total", "Matches ended by a fault");
  private readonly refusals = this.counter("refusals_total", "Refusals, over sockets and HTTP", ["code"]);
  private readonly census = this.gauge("matches", "Matches that are open", ["state"]);

  constructor() {
    collectDefaultMetrics({ register: this.registry });
  }

  text(): Promise<string> {
    const asleep = [...this.matches.values()].filter(Boolean).length;
    this.census.set({ state: "awake" }, this.matches.size - asleep);
    this.census.set({ state: "asleep" }, asleep);
    return this.registry.metrics();
  }

  observe(match: string, notice: Notice): void {
    if (notice.type === "started") this.matches.set(match, false);
    else if (notice.type === "asleep") this.matches.set(match, notice.asleep);
    else if (notice.type === "closed") {
      this.matches.delete(match);
      if (notice.error) this.failures.inc();
    }
  }

  /** Returns the way to count it out again. */
  countClient(): () => void {
    this.clients.inc();
    return (): void => this.clients.dec();
  }

  countSent(bytes: number): void {
    this.sent.inc(bytes);
  }

  countReceived(bytes: number): void {
    this.received.inc(bytes);
  }

  countRefusal({ code }: Refusal): void {
    this.refusals.inc({ code });
  }

  private gauge(name: string, help: string, labelNames: string[] = []): Gauge {
    return new Gauge({ name: `formicary_${name}`, help, labelNames, registers: [this.registry] });
  }

  private counter(name: string, help: string, labelNames: string[] = []): Counter {
    return new Counter({ name: `formicary_${name}`, help, labelNames, registers: [this.registry] });
  }
}
