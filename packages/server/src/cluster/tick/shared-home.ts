import type { Desk } from "../../desk.ts";
import { homePlanOf, REPLACED, retire } from "../../hall/home.ts";
import { newMatchId } from "../../match-id.ts";
import type { Notice } from "../../messages.ts";
import type { Settings } from "../../options.ts";
import type { NewPlan } from "../../plan.ts";
import type { Vault } from "../../recovery/vault.ts";
import type { Store } from "../../store/store.ts";
import { agreed, amend } from "../agreements.ts";
import type { Dispatch } from "../dispatch.ts";

interface Agreed {
  id: string;
  origin?: string;
  seed: number;
  foundedMs: number;
}

/** Keeps one home match going in a cluster. Any tick node may found the next, and the database picks one that does. */
export class SharedHome {
  private readonly plan: NewPlan;
  /** Each is tried once, so that one which cannot be saved is not tried for ever. */
  private readonly retired = new Set<string>();
  private successor?: NodeJS.Timeout;

  constructor(
    private readonly settings: Settings,
    private readonly store: Store,
    private readonly dispatch: Dispatch,
    /** This node's own. */
    private readonly matches: Desk,
  ) {
    this.plan = homePlanOf(settings.home);
  }

  /** A node that starts with another map or seed changes the home match. */
  async start(vault: Vault, cluster: Desk): Promise<void> {
    const home = await this.current();
    if (home?.origin === this.plan.origin) return;
    for (const { match: id, listing } of await this.dispatch.leases.look()) {
      const { origin, seed = 0 } = (listing?.home && (await vault.planOf(id))) || {};
      if (origin !== this.plan.origin) continue;
      await this.agree(home, { id, origin, seed, foundedMs: 0 });
      return;
    }
    await this.found(home, this.plan.seed);
    // So that a node which says that it is running has a home match to show.
    await cluster.ask((await this.current())?.id ?? "", { type: "describe" });
  }

  /** Replaces a home match that is gone, and retires those of this node's `own` that have been replaced. */
  async mend(own: string[]): Promise<void> {
    const home = await this.current();
    for (const id of own) if (home && id !== home.id && !this.retired.has(id)) await this.retire(id);
    const [whereabouts] = home ? await this.dispatch.leases.look(home.id) : [];
    // So that one which fails at once is not founded over and over.
    const isDue = Date.now() >= (home?.foundedMs ?? 0) + this.settings.homeIntervalMs;
    if (!whereabouts?.isWanted && isDue) await this.follow(home);
  }

  observe(match: string, notice: Notice): void {
    if (notice.type !== "summary" || !notice.summary.outcome) return;
    this.current()
      .then((home) => {
        if (home?.id === match)
          this.successor = setTimeout(() => this.succeed(home), this.settings.homeIntervalMs);
      })
      .catch(() => this.tryLater(() => this.observe(match, notice)));
  }

  stop(): void {
    clearTimeout(this.successor);
  }

  /** The next one first, so that whoever is told to go finds it. */
  private succeed(home: Agreed): void {
    this.follow(home)
      .then(() => this.retire(home.id))
      .catch(() => this.tryLater(() => this.succeed(home)));
  }

  private async retire(id: string): Promise<void> {
    const { matches, store, settings } = this;
    this.retired.add(id);
    if ((await matches.describe(id))?.ended) matches.send(id, { type: "close", reason: REPLACED });
    else await retire(id, matches, store, settings.log);
  }

  private tryLater(action: () => void): void {
    setTimeout(action, this.settings.homeIntervalMs).unref();
  }

  private follow(home: Agreed | undefined): Promise<boolean> {
    return this.found(
      home,
      home && home.origin === this.plan.origin ? (home.seed + 1) >>> 0 : this.plan.seed,
    );
  }

  private async found(after: Agreed | undefined, seed: number): Promise<boolean> {
    const id = newMatchId();
    await this.dispatch.leavePlan(id, { ...this.plan, seed });
    return this.agree(after, { id, origin: this.plan.origin, seed, foundedMs: Date.now() });
  }

  private async agree(before: Agreed | undefined, home: Agreed): Promise<boolean> {
    const isAgreed = await this.store.database.transaction().execute(async (transaction) => {
      const isFirst = await amend(
        transaction,
        "home",
        before && JSON.stringify(before),
        JSON.stringify(home),
      );
      if (isFirst) await this.dispatch.leases.want(home.id, transaction);
      return isFirst;
    });
    if (isAgreed) this.dispatch.post([home.id]);
    return isAgreed;
  }

  private async current(): Promise<Agreed | undefined> {
    const text = await agreed(this.store.database, "home");
    return text === undefined ? undefined : JSON.parse(text);
  }
}
