import type { MatchListing, Refusal } from "@formicary/protocol";
import type { Logger } from "pino";
import type { NewPlan } from "../plan.ts";
import { NO_SUCH_MATCH } from "../refusals.ts";
import { Fenced, type Store } from "../store/store.ts";
import { notStored, StoreError } from "../store/store-error.ts";
import { Ledger } from "./ledger.ts";
import { type Recalled, recall } from "./recall.ts";
import { Scribe } from "./scribe.ts";

/** A match that the server dies with this many times running is left alone. */
export const MOST_ATTEMPTS = 5;
/** A fault that the log leads to comes within a second of its end. */
const PROVEN_AFTER_MS = 3000;

export interface StoredMatch {
  asleep: boolean;
  listing: MatchListing;
}

/** The unfinished matches in the database. */
export class Vault {
  /** Those that cannot go on until the next start. */
  readonly failed = new Set<string>();
  private readonly ledgers = new Map<string, Ledger>();
  /** Recoveries that have yet to show that they do no harm. */
  private readonly trials = new Map<string, NodeJS.Timeout | undefined>();
  private readonly scribe: Scribe;

  constructor(
    private readonly store: Store,
    private readonly log: Logger,
    /** Called when a match cannot be stored, and with no `reason` when it can be again. */
    private readonly onHold: (match: string, reason?: Refusal) => void,
  ) {
    this.scribe = new Scribe(store);
  }

  /** The latest last. */
  async list(): Promise<StoredMatch[]> {
    const all = this.store.database.selectFrom("matches").select(["id", "asleep", "attempts", "listing"]);
    return (await all.orderBy("touched_ms").execute()).flatMap(({ id, asleep, attempts, listing }) => {
      try {
        if (attempts >= MOST_ATTEMPTS)
          throw new Error(`The server stopped during its last ${attempts} recoveries`);
        return { asleep: !!asleep, listing: JSON.parse(listing) };
      } catch (error) {
        this.leaveAlone(id, error);
        return [];
      }
    });
  }

  async planOf(id: string): Promise<NewPlan | undefined> {
    const rows = this.store.database.selectFrom("matches").select("plan").where("id", "=", id);
    return rows
      .executeTakeFirstOrThrow()
      .then(({ plan }) => JSON.parse(plan))
      .catch(() => undefined);
  }

  ledgerOf(id: string): Ledger | undefined {
    return this.ledgers.get(id);
  }

  /** The save and the guests that it starts with are in its first checkpoint and gathering. */
  begin(id: string, { from, guests, ...plan }: NewPlan): Ledger {
    return this.openLedger(id, 0, plan);
  }

  /** Why a match that has left its thread cannot yet be recalled or erased. */
  barTo(id: string): Refusal | undefined {
    return this.ledgers.get(id)?.trouble;
  }

  /** Nothing if what is stored cannot be used, and a refusal if it may be another time. */
  async recall(id: string): Promise<Recalled | Refusal | undefined> {
    await this.release(id);
    try {
      const recalled = await recall(this.store, id, this.log);
      this.trials.set(id, undefined);
      await this.openLedger(id, recalled.line).noteAttempts(recalled.attempts + 1);
      return recalled;
    } catch (error) {
      if (error instanceof Fenced || (error instanceof StoreError && error.isAway)) return notStored(error);
      this.leaveAlone(id, error);
      return undefined;
    }
  }

  /** The match is running again, and is trusted if it goes on for a little. */
  noteOpened(id: string): void {
    if (this.trials.has(id))
      this.trials.set(
        id,
        setTimeout(() => this.trust(id), PROVEN_AFTER_MS),
      );
  }

  trust(id: string): void {
    clearTimeout(this.trials.get(id));
    if (this.trials.delete(id)) this.ledgers.get(id)?.noteAttempts(0);
  }

  /** Lets go of a match that has left its thread, once all that it sent is written. */
  async release(id: string): Promise<void> {
    const ledger = this.ledgers.get(id);
    await ledger?.drain();
    if (this.ledgers.get(id) === ledger) this.ledgers.delete(id);
  }

  /** For a match that is on no thread. Says why, if it was not deleted. */
  async erase(id: string): Promise<Refusal | undefined> {
    if (this.barTo(id)) return this.barTo(id);
    await this.release(id);
    const deletion = this.store.database.deleteFrom("matches").where("id", "=", id).executeTakeFirst();
    return deletion.then(({ numDeletedRows }) => {
      this.failed.delete(id);
      return numDeletedRows > 0 ? undefined : NO_SUCH_MATCH;
    }, notStored);
  }

  async close(): Promise<void> {
    for (const id of this.trials.keys()) this.trust(id);
    await Promise.all([...this.ledgers.values()].map((ledger) => ledger.close()));
    this.ledgers.clear();
  }

  private openLedger(match: string, line: number, plan?: NewPlan): Ledger {
    const onTrouble = (error?: unknown): void => {
      const reason = error === undefined ? undefined : notStored(error);
      if (reason) this.log.error({ match, err: error }, `A match is waiting. ${reason.message}`);
      else this.log.info({ match }, "A match is being stored again");
      this.onHold(match, reason);
    };
    const ledger = new Ledger(match, this.store, this.scribe, onTrouble, line, plan);
    this.ledgers.set(match, ledger);
    return ledger;
  }

  private leaveAlone(match: string, error: unknown): void {
    this.failed.add(match);
    this.log.error({ match, err: error }, "A match cannot be recovered, and is left as it was stored");
  }
}
