import { availableParallelism } from "node:os";
import { setTimeout as rest } from "node:timers/promises";
import type { Desk } from "../../desk.ts";
import type { Door } from "../../door/door.ts";
import { Hall } from "../../hall/hall.ts";
import type { Matches } from "../../hall/matches.ts";
import type { SummaryFile } from "../../hall/summary-file.ts";
import type { Settings } from "../../options.ts";
import type { Fence, Store } from "../../store/store.ts";
import type { Dispatch } from "../dispatch.ts";
import type { RedisLinks } from "../redis.ts";
import { Hiring } from "./hiring.ts";
import { Relay } from "./relay.ts";
import { SharedHome } from "./shared-home.ts";
import { Tenancies } from "./tenancies.ts";

const SWEEP_MS = 2000;
/** A database that is away must not hold up a shutdown for ever. */
const HANDOVER_MS = 10_000;
/** What a match counts for, besides the load that it has shown. */
const LOAD_OF_A_MATCH = 0.005;
/** A full node is the last to take a job: it runs a home match all the same, and refuses any other with the reason. */
const FULL = 1000;

interface Surroundings {
  store: Store;
  door: Door;
  summaries: SummaryFile;
  redis: RedisLinks;
  dispatch: Dispatch;
  switchboard: Desk;
}

/** Runs a share of a cluster's matches, and sees with the other tick nodes that none is left without a job. */
export class TickNode {
  readonly matches: Matches;
  private readonly hall: Hall;
  private readonly relay: Relay;
  private readonly tenancies: Tenancies;
  private readonly hiring: Hiring;
  private readonly home: SharedHome;
  /** A node that is cut off from the database would take every job, being idle, and open none. */
  private reachesDatabase = true;
  private isClosing = false;

  constructor(
    private readonly settings: Settings,
    private readonly surroundings: Surroundings,
  ) {
    const { store, door, summaries, redis, dispatch, switchboard } = surroundings;
    const fence: Fence = (transaction, matches) => this.tenancies.fence(transaction, matches);
    // In a takeover every thread warms up at once, and more than there are cores would only slow each other.
    const sharedThreads = Math.min(settings.sharedThreads, availableParallelism());
    this.hall = new Hall(
      { ...settings, sharedThreads, cluster: switchboard },
      { store: { ...store, fence }, door, summaries },
      (match, notice) => {
        this.tenancies.observe(match, notice);
        this.home.observe(match, notice);
      },
    );
    this.matches = this.hall.matches;
    this.relay = new Relay(redis, this.matches);
    this.tenancies = new Tenancies(this.hall, this.relay, dispatch, door.log);
    this.hiring = new Hiring(redis.commands, dispatch, this.tenancies, () => this.load);
    this.home = new SharedHome(settings, store, dispatch, this.matches);
  }

  async start(): Promise<void> {
    const { dispatch, switchboard } = this.surroundings;
    await this.relay.exchange.listen();
    await this.hiring.start();
    await dispatch.leases.wantAwake();
    await this.home.start(this.hall.vault, switchboard);
    this.sweepOnAndOn();
  }

  async close(): Promise<void> {
    this.isClosing = true;
    this.home.stop();
    this.hall.shelving.hurry();
    await Promise.race([this.hiring.handOverAll(), rest(HANDOVER_MS, undefined, { ref: false })]);
    await this.hall.close();
    await this.hiring.close();
    this.relay.exchange.close();
  }

  /** The share of its threads or of its ants that is in use, whichever is more. */
  private get load(): number | undefined {
    const { matches, settings } = this;
    if (!this.reachesDatabase) return undefined;
    // Sleeping matches give way, so they leave room.
    const awake = this.tenancies.count - this.tenancies.homes.length - matches.scales.asleep.size;
    if (awake >= settings.mostMatches) return FULL;
    const { threads, ants } = matches.scales.needsOf(matches.ids());
    const cores = Math.min(settings.workers, availableParallelism());
    return (
      Math.max(threads / cores, ants / settings.allAnts) + (this.tenancies.count * LOAD_OF_A_MATCH) / cores
    );
  }

  private async sweepOnAndOn(): Promise<void> {
    while (!this.isClosing) {
      // What is away has been logged, and the next sweep tries again.
      await this.sweep().catch(() => undefined);
      await rest(SWEEP_MS, undefined, { ref: false });
    }
  }

  private async sweep(): Promise<void> {
    const { dispatch } = this.surroundings;
    const overdue = setTimeout(() => Object.assign(this, { reachesDatabase: false }), SWEEP_MS);
    const wanted = await dispatch.leases.wanted().catch(() => undefined);
    clearTimeout(overdue);
    this.reachesDatabase = wanted !== undefined;
    if (!wanted) return;
    this.tenancies.compare(wanted);
    await dispatch.repost([...wanted.keys()]);
    await this.home.mend(this.tenancies.homes);
  }
}
