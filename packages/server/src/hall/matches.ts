import type { Answer, MatchListing, Refusal, Speed } from "@formicary/protocol";
import { Desk } from "../desk.ts";
import type { Limits } from "../door/limits.ts";
import { newMatchId } from "../match-id.ts";
import type { Notice, Opened, Order, Reply } from "../messages.ts";
import { type NewPlan, type Patience, patienceIn } from "../plan.ts";
import { Dormitory } from "../recovery/dormitory.ts";
import type { Recovery } from "../recovery/keeping.ts";
import { staggerAmong } from "../recovery/stagger.ts";
import type { Vault } from "../recovery/vault.ts";
import {
  answerTo,
  goesOnAfter,
  MATCH_FAILED,
  MOVED,
  NO_SUCH_MATCH,
  PUT_AWAY,
  refused,
  SHUTTING_DOWN,
} from "../refusals.ts";
import { type ThreadSettings, Threads } from "../threads/threads.ts";
import { Capacity } from "./capacity.ts";
import { Scales } from "./scales.ts";
import { Weight } from "./weight.ts";

/** A thread that is stuck in a tick must not hold up a shutdown for ever. */
const CLOSING_MS = 10_000;

export interface MatchesSettings extends Patience, ThreadSettings, Limits {
  headless: boolean;
  home: { speed: Speed };
  /** On a tick node: the way to all the cluster's matches. */
  cluster?: Desk;
}

/** Every match of this server: on a thread, or put away in the database. */
export class Matches extends Desk {
  readonly dormitory = new Dormitory((id) => this.revive(id));
  private readonly threads: Threads;
  private readonly capacity: Capacity;
  readonly scales = new Scales();
  private closing = false;

  constructor(
    private readonly settings: MatchesSettings,
    private readonly vault: Vault,
    private readonly onNotice: (match: string, notice: Notice) => void,
  ) {
    super(settings);
    const loadOf = (id: string): number => this.scales.loadOf(id);
    this.threads = new Threads(settings, loadOf, (match, notice) => this.receive(match, notice));
    this.capacity = new Capacity(settings, this.scales, (id) =>
      this.send(id, { type: "close", reason: PUT_AWAY }),
    );
  }

  get threadCount(): number {
    return this.threads.count;
  }

  get census(): { awake: number; asleep: number } {
    const [{ threads, dormitory }, { asleep }] = [this, this.scales];
    return { awake: threads.matches.length - asleep.size, asleep: asleep.size + dormitory.listings.size };
  }

  /** Orders can be sent to `id` at once. They wait their turn behind the opening. */
  open(plan: NewPlan, id: string = newMatchId()): { id: string; opened: Promise<Answer> } {
    const weight = new Weight(plan);
    const bar = plan.home ? undefined : this.capacity.barToStoring(this.dormitory.listings.size);
    const refusal = bar ?? this.claimRoom(id, plan, weight.size);
    if (refusal) return { id, opened: Promise.resolve(refused(refusal)) };
    this.scales.weights.set(id, weight);
    const ledger = this.vault.begin(id, plan);
    const opened = this.place(id, plan).then(async (answer) => {
      // Nobody is told of a match that a crash could lose. The home match waits for the disk instead.
      if (!answer.ok || plan.home) return answer;
      // A save may hold far more than its map began with.
      const reason = (plan.from && this.claimRoom(id, plan, weight.size)) ?? (await ledger.written);
      if (reason) this.send(id, { type: "close", reason });
      return answerTo(reason);
    });
    return { id, opened };
  }

  send(match: string, order: Order, reply?: Reply): void {
    const thread = this.threads.holding(match);
    // It may be put away or moved while the order is on its way.
    const onAnswer = (answer: Answer): void => {
      const hasMissed = !answer.ok && [NO_SUCH_MATCH.code, MATCH_FAILED.code].includes(answer.refusal.code);
      const isElsewhere =
        this.dormitory.listings.has(match) || (this.threads.holding(match) ?? thread) !== thread;
      if (hasMissed && isElsewhere) this.send(match, order, reply);
      else reply?.(answer);
    };
    if (thread) thread.send(match, order, reply && onAnswer);
    else if (this.dormitory.take(match, order, () => this.send(match, order, reply), reply)) return;
    else if (order.type !== "close" || goesOnAfter(order.reason)) reply?.(refused(this.absenceOf(match)));
    else this.erase(match).then(reply);
  }

  absenceOf(match: string): Refusal {
    return this.vault.failed.has(match) ? MATCH_FAILED : NO_SUCH_MATCH;
  }

  async describe(match: string): Promise<MatchListing | undefined> {
    const answer = (await this.ask(match, { type: "describe" })) as Answer<{ listing: MatchListing }>;
    return answer.ok ? answer.listing : undefined;
  }

  /** Stores a match if it is running, and then knows nothing more of it. */
  async letGo(id: string): Promise<void> {
    await this.ask(id, { type: "close", reason: SHUTTING_DOWN });
    for (const known of [this.dormitory.listings, this.scales.weights, this.capacity.matches])
      known.delete(id);
  }

  async close(): Promise<void> {
    this.closing = true;
    const deadline = setTimeout(() => this.threads.stop(), CLOSING_MS);
    await Promise.all(this.ids().map((id) => this.ask(id, { type: "close", reason: SHUTTING_DOWN })));
    clearTimeout(deadline);
    await this.threads.stop();
  }

  /** Those on a thread. */
  ids(): string[] {
    return this.threads.matches;
  }

  protected describeAll(): Promise<(MatchListing | undefined)[]> {
    const ids = [...this.threads.matches, ...[...this.dormitory.listings.keys()].reverse()];
    return Promise.all(ids.map((id) => this.describe(id)));
  }

  private async erase(match: string): Promise<Answer> {
    const listing = this.dormitory.listings.get(match);
    this.dormitory.listings.delete(match);
    const refusal = await this.vault.erase(match);
    if (listing && refusal && refusal !== NO_SUCH_MATCH) this.dormitory.admit(listing);
    else this.scales.weights.delete(match);
    return answerTo(refusal);
  }

  private async place(id: string, newPlan: NewPlan, recovery?: Recovery): Promise<Answer> {
    const { headless, mostPeople, home } = this.settings;
    const speed = newPlan.home ? home.speed : newPlan.speed;
    const staggerMs = staggerAmong(this.threads.matches.length);
    const plan = {
      ...newPlan,
      ...patienceIn(this.settings),
      id,
      speed,
      mostPeople,
      staggerMs,
      reports: headless,
      relayed: this.settings.cluster !== undefined,
    };
    const answer: Answer<Opened> = await new Promise<Answer>((reply) =>
      this.threads.choose(id).send(id, { type: "open", plan, recovery }, reply),
    );
    const weight = this.scales.weights.get(id);
    if (weight && answer.ok) weight.ants = answer.population ?? weight.ants;
    return answer;
  }

  private async revive(id: string): Promise<Refusal | undefined> {
    const { listings } = this.dormitory;
    const home = listings.get(id)?.home ?? false;
    const weight = this.scales.weights.get(id) ?? (await this.weighStored(id));
    // One that has outgrown the limit can still go on alone.
    const size = Math.min(weight?.size ?? 0, this.settings.allAnts);
    const isMoving = this.capacity.matches.has(id);
    const refusal = this.vault.barTo(id) ?? (isMoving ? undefined : this.claimRoom(id, { home }, size));
    if (refusal) {
      this.capacity.matches.delete(id);
      return refusal;
    }
    const recalled = await this.vault.recall(id);
    if (recalled && "code" in recalled) {
      this.capacity.matches.delete(id);
      return recalled;
    }
    if (this.closing) return SHUTTING_DOWN;
    listings.delete(id);
    if (recalled) this.place(id, recalled.plan, recalled.recovery).then(() => this.vault.noteOpened(id));
    else this.receive(id, { type: "closed", reason: MATCH_FAILED });
    return recalled ? undefined : MATCH_FAILED;
  }

  private async weighStored(id: string): Promise<Weight | undefined> {
    const plan = await this.vault.planOf(id);
    if (plan) this.scales.weights.set(id, new Weight(plan));
    return this.scales.weights.get(id);
  }

  private claimRoom(id: string, { home }: Pick<NewPlan, "home">, size: number): Refusal | undefined {
    if (this.closing) return SHUTTING_DOWN;
    return home ? undefined : this.capacity.claim(id, size);
  }

  private receive(match: string, notice: Notice): void {
    this.scales.observe(match, notice);
    if (notice.type === "pulse" && notice.ticks > 0) this.moveIfMisplaced(match);
    const isMoving = notice.type === "closed" && notice.reason.code === MOVED.code;
    if (notice.type === "closed") {
      if (!isMoving) this.capacity.matches.delete(match);
      if (notice.listing) this.dormitory.admit(notice.listing);
    }
    this.onNotice(match, notice);
    if (isMoving && !this.closing) this.dormitory.wake(match);
  }

  /** A move is a moment in the database: the match is stored, and woken on the thread that suits it. */
  private moveIfMisplaced(match: string): void {
    const weight = this.scales.weights.get(match);
    // One at a time, since each changes what is best for the rest.
    if (!weight?.mayMove || this.dormitory.isWaking || !this.threads.isMisplaced(match)) return;
    weight.noteMove();
    this.send(match, { type: "close", reason: MOVED });
  }
}
