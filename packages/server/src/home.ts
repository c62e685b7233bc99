import type { Save } from "@formicary/archive";
import { hashOf } from "@formicary/engine";
import { type Answer, refuse, type Speed } from "@formicary/protocol";
import type { Matches } from "./matches.ts";
import type { MatchPlan, NewPlan, Notice } from "./messages.ts";
import type { StoredMatch, Vault } from "./recovery/vault.ts";
import { SHUTTING_DOWN } from "./refusals.ts";

const REPLACED = refuse("match-over", "The match is over, and the next has begun.");

export interface HomeSettings {
  game: string;
  map: MatchPlan["map"];
  /** What the map is known by from one start to the next. An upgrade may fill in its defaults differently. */
  source?: string;
  seed: number;
  speed: Speed;
}

/** Keeps a home match going: when one ends or fails, the next seed follows it. */
export class Home {
  id = "";
  private plan: NewPlan;
  /** Home matches of other maps or seeds. */
  private readonly former: string[] = [];
  private successor?: NodeJS.Timeout;
  private stopped = false;

  constructor(
    private readonly matches: Matches,
    { source, ...plan }: HomeSettings,
    /** How long watchers have to see the end. */
    private readonly intervalMs: number,
  ) {
    this.plan = { ...plan, home: true, origin: hashOf([source ?? plan.map, plan.seed]) };
  }

  /** Finds the latest match that the same map and seed led to, if one is stored. */
  async recognise(stored: StoredMatch[], vault: Vault): Promise<void> {
    for (const { id } of stored
      .map(({ listing }) => listing)
      .filter(({ home }) => home)
      .reverse()) {
      const { origin, seed = 0 } = (await vault.planOf(id)) ?? {};
      if (origin !== this.plan.origin || this.id !== "") this.former.push(id);
      else [this.id, this.plan] = [id, { ...this.plan, seed }];
    }
  }

  /** Each former home match is closed once `keep` has stored it, and otherwise left for the next start. */
  async start(keep: (save: Save) => Promise<boolean>): Promise<Answer> {
    const { matches } = this;
    const answer = this.id !== "" && (await this.wake()) ? ({ ok: true } as const) : await this.open();
    for (const id of this.former.splice(0)) {
      // Its pages come back by themselves, and a command taken after the save would be lost.
      await matches.dormitory.wake(id);
      matches.send(id, { type: "hold", reason: REPLACED });
      const saved = await matches.save(id);
      if (saved.ok)
        matches.send(id, { type: "close", reason: (await keep(saved.save)) ? REPLACED : SHUTTING_DOWN });
    }
    return answer;
  }

  observe(match: string, notice: Notice): void {
    const { type } = notice;
    if (type === "closed" && notice.listing) return;
    if (match !== this.id || this.stopped || (type !== "summary" && type !== "closed")) return;
    this.successor ??= setTimeout(() => {
      this.plan = { ...this.plan, seed: (this.plan.seed + 1) >>> 0 };
      // The next one first, so that whoever is told to go finds it.
      this.open();
      if (type === "summary") this.matches.send(match, { type: "close", reason: REPLACED });
    }, this.intervalMs);
  }

  stop(): void {
    this.stopped = true;
    clearTimeout(this.successor);
  }

  private async wake(): Promise<boolean> {
    await this.matches.dormitory.wake(this.id);
    return (await this.matches.describe(this.id)) !== undefined;
  }

  private open(): Promise<Answer> {
    clearTimeout(this.successor);
    this.successor = undefined;
    const { id, opened } = this.matches.open(this.plan);
    this.id = id;
    return opened;
  }
}
