import type { Desk } from "../../desk.ts";
import { type HomeSettings, homePlanOf, REPLACED } from "../../home.ts";
import { newMatchId } from "../../match-id.ts";
import type { NewPlan, Notice } from "../../messages.ts";
import type { Vault } from "../../recovery/vault.ts";
import type { Database } from "../../store/database.ts";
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
  private successor?: NodeJS.Timeout;

  constructor(
    private readonly database: Database,
    private readonly dispatch: Dispatch,
    private readonly desk: Desk,
    private readonly settings: { home: HomeSettings; homeIntervalMs: number },
  ) {
    this.plan = homePlanOf(settings.home);
  }

  /** A node that starts with another map or seed changes the home match. Gives those that are then to be retired. */
  async start(vault: Vault): Promise<string[]> {
    const home = await this.current();
    if (home?.origin === this.plan.origin) return [];
    const stored = (await this.dispatch.leases.look())
      .filter(({ listing }) => listing?.home)
      .map(({ match }) => match);
    for (const id of stored) {
      const { origin, seed = 0 } = (await vault.planOf(id)) ?? {};
      if (origin !== this.plan.origin) continue;
      const isAgreed = await this.agree(home, { id, origin, seed, foundedMs: 0 });
      return isAgreed ? stored.filter((other) => other !== id) : [];
    }
    return (await this.found(home, this.plan.seed)) ? stored : [];
  }

  /** Replaces a home match that is gone, as one that has failed is. */
  async mend(): Promise<void> {
    const home = await this.current();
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
    this.follow(home).then(
      () => this.desk.send(home.id, { type: "close", reason: REPLACED }),
      () => this.tryLater(() => this.succeed(home)),
    );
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
    const isAgreed = await this.database.transaction().execute(async (transaction) => {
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
    const text = await agreed(this.database, "home");
    return text === undefined ? undefined : JSON.parse(text);
  }
}
