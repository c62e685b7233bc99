import type { Refusal } from "@formicary/protocol";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { Notice, Pulse } from "./messages.ts";

const TICK_BUCKETS = [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1];

/** The figures of `/metrics`. No label names a match, because an id is all that guards an unlisted one. */
export class Metrics {
  private readonly registry = new Registry();
  readonly contentType: string = this.registry.contentType;
  private readonly clients = this.gauge("clients", "Sockets that are connected");
  private readonly sent = this.counter("sent_bytes_total", "Bytes of messages sent to sockets");
  /** A counter is too slow to raise for each of a crowd's frames. */
  private sentSinceRead = 0;
  private readonly received = this.counter("received_bytes_total", "Bytes of messages received from sockets");
  private readonly failures = this.counter("match_failures_total", "Matches ended by a fault");
  private readonly refusals = this.counter("refusals_total", "Refusals, over sockets and HTTP", ["code"]);
  private readonly census = this.gauge("matches", "Matches that are open", ["state"]);
  private readonly threads = this.gauge("threads", "Threads that run matches");
  /** Each match's latest. */
  private readonly pulses = new Map<string, Pulse>();
  private readonly ticks = this.counter("ticks_total", "Ticks taken by all matches");
  private readonly tickTime = this.counter("tick_seconds_total", "Time spent in those ticks");
  private readonly lag = this.gauge("lag_seconds", "How far behind its pace the slowest match is");
  private readonly ants = this.gauge("ants", "Ants in all matches that are in memory and have run");
  private readonly stalled = this.gauge("stalled_clients", "Sockets that get no frames until they catch up");
  private readonly longestTicks = new Histogram({
    name: "formicary_longest_tick_seconds",
    help: "The longest tick in each second of each match",
    buckets: TICK_BUCKETS,
    registers: [this.registry],
  });

  constructor() {
    collectDefaultMetrics({ register: this.registry });
  }

  /** `census` gives the number of matches in each state. */
  text(census: Record<string, number>, threads: number, stalledAtGateway = 0): Promise<string> {
    this.sent.inc(this.sentSinceRead);
    this.sentSinceRead = 0;
    this.threads.set(threads);
    for (const [state, count] of Object.entries(census)) this.census.set({ state }, count);
    const pulses = [...this.pulses.values()];
    this.lag.set(Math.max(0, ...pulses.map(({ behindMs }) => behindMs)) / 1000);
    this.ants.set(pulses.reduce((sum, { population }) => sum + population, 0));
    this.stalled.set(pulses.reduce((sum, { stalled }) => sum + stalled, stalledAtGateway));
    return this.registry.metrics();
  }

  observe(match: string, notice: Notice): void {
    if (notice.type === "pulse") this.takePulse(match, notice);
    else if (notice.type === "closed") {
      this.pulses.delete(match);
      if (notice.error) this.failures.inc();
    }
  }

  /** Returns the way to count it out again. */
  countClient(): () => void {
    this.clients.inc();
    return (): void => this.clients.dec();
  }

  countSent(bytes: number): void {
    this.sentSinceRead += bytes;
  }

  countReceived(bytes: number): void {
    this.received.inc(bytes);
  }

  countRefusal({ code }: Refusal): void {
    this.refusals.inc({ code });
  }

  private takePulse(match: string, pulse: Pulse): void {
    this.pulses.set(match, pulse);
    this.ticks.inc(pulse.ticks);
    this.tickTime.inc(pulse.tickMs / 1000);
    if (pulse.ticks > 0) this.longestTicks.observe(pulse.longestTickMs / 1000);
  }

  private gauge(name: string, help: string, labelNames: string[] = []): Gauge {
    return new Gauge({ name: `formicary_${name}`, help, labelNames, registers: [this.registry] });
  }

  private counter(name: string, help: string, labelNames: string[] = []): Counter {
    return new Counter({ name: `formicary_${name}`, help, labelNames, registers: [this.registry] });
  }
}
