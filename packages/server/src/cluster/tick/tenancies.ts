import type { Refusal } from "@formicary/protocol";
import type { Logger } from "pino";
import type { Hall } from "../../hall/hall.ts";
import type { Notice } from "../../messages.ts";
import { MOST_ATTEMPTS } from "../../recovery/vault.ts";
import { MATCH_FAILED, MOVED, NO_SUCH_MATCH, SHUTTING_DOWN } from "../../refusals.ts";
import type { Database } from "../../store/database.ts";
import { Fenced } from "../../store/store.ts";
import { notStored } from "../../store/store-error.ts";
import type { Dispatch } from "../dispatch.ts";
import type { Relay } from "./relay.ts";

interface Tenancy {
  /** None until the lease is claimed. */
  epoch?: number;
  isHome?: boolean;
  /** Why it is ending, once it is. */
  fate?: Refusal;
  wake(): void;
}

/** The matches that this tick node has taken, each from the claim of its lease to the release. */
export class Tenancies {
  private readonly all = new Map<string, Tenancy>();

  constructor(
    private readonly hall: Hall,
    private readonly relay: Relay,
    private readonly dispatch: Dispatch,
    private readonly log: Logger,
  ) {}

  get count(): number {
    return this.all.size;
  }

  get homes(): string[] {
    return [...this.all].filter(([, { isHome }]) => isHome).map(([match]) => match);
  }

  /** Runs a match for as long as it stays here. Resolves with whether another node should then take it. */
  async run(match: string): Promise<boolean> {
    const { leases } = this.dispatch;
    const tenancy: Tenancy = { wake: (): void => undefined };
    const ended = new Promise<void>((wake) => Object.assign(tenancy, { wake }));
    this.all.set(match, tenancy);
    try {
      const epoch = await leases.claim(match, this.relay.exchange.address);
      if (epoch === undefined) return false;
      tenancy.epoch = epoch;
      this.log.info({ match, epoch }, "Match taken");
      const refusal = await this.open(match, tenancy).catch(notStored);
      if (refusal) this.end(match, refusal);
      if (!tenancy.fate) this.relay.open(match, epoch);
      await ended;
      await this.hall.letGo(match);
      return await leases.release(match, epoch, tenancy.fate ?? SHUTTING_DOWN);
    } catch (error) {
      // Its lease still says that it is wanted, so it gets a new job once the database is back.
      this.log.warn({ match, err: error }, "A match's lease could not be changed");
      return false;
    } finally {
      this.all.delete(match);
    }
  }

  handOver(match: string): void {
    this.end(match, SHUTTING_DOWN);
  }

  observe(match: string, notice: Notice): void {
    // A move between this node's own threads ends nothing.
    if (notice.type === "closed" && notice.reason.code !== MOVED.code) this.end(match, notice.reason);
    else this.relay.observe(match, notice);
  }

  /** Gives up those that other nodes have claimed since, which a match that writes nothing would never learn. */
  compare(epochs: Map<string, number>): void {
    for (const [match, { epoch }] of this.all) {
      if (epoch !== undefined && (epochs.get(match) ?? 0) > epoch) this.lose(match);
    }
  }

  async fence(transaction: Database, matches: string[]): Promise<void> {
    const epochs = await this.dispatch.leases.hold(transaction, matches);
    const lost = matches.filter(
      (match) => !epochs.has(match) || epochs.get(match) !== this.all.get(match)?.epoch,
    );
    for (const match of lost) this.lose(match);
    if (lost.length > 0) throw new Fenced("Another node has taken the match over");
  }

  private lose(match: string): void {
    const { epoch, fate } = this.all.get(match) ?? {};
    if (!fate) this.log.warn({ match, epoch }, "Another node has taken a match over");
    this.handOver(match);
  }

  private end(match: string, fate: Refusal): void {
    const tenancy = this.all.get(match);
    if (!tenancy || tenancy.fate) return;
    tenancy.fate = fate;
    this.relay.shut(match, fate);
    tenancy.wake();
  }

  private async open(match: string, tenancy: Tenancy): Promise<Refusal | undefined> {
    const { matches } = this.hall;
    const [{ listing, attempts, refusal }] = await this.dispatch.leases.look(match);
    if (refusal) return refusal;
    if (attempts >= MOST_ATTEMPTS) {
      this.log.error(
        { match, attempts },
        "A match has stopped every node that took it, and is left as it was stored",
      );
      return MATCH_FAILED;
    }
    const plan = listing ? undefined : await this.dispatch.takePlan(match);
    tenancy.isHome = (listing ?? plan)?.home;
    if (listing) {
      matches.dormitory.admit(listing);
      return matches.dormitory.wake(match);
    }
    if (!plan) return NO_SUCH_MATCH;
    const answer = await matches.open(plan, match).opened;
    return answer.ok ? undefined : answer.refusal;
  }
}
