import { hashOf } from "@formicary/engine";
import { type Answer, refuse, type Speed } from "@formicary/protocol";
import type { Logger } from "pino";
import type { Desk } from "../desk.ts";
import type { Notice } from "../messages.ts";
import type { MatchPlan, NewPlan } from "../plan.ts";
import type { StoredMatch, Vault } from "../recovery/vault.ts";
import { SHUTTING_DOWN } from "../refusals.ts";
import { keepForEveryone } from "../saves/keep-for-everyone.ts";
import type { Store } from "../store/store.ts";
import type { Matches } from "./matches.ts";

export const REPLACED = refuse("match-over", "The match is over, and the next has begun.");

export interface HomeSettings {
  game: string;
  map: MatchPlan["map"];
  /** What the map is known by from one start to the next. An upgrade may fill in its defaults differently. */
  source?: string;
  seed: number;
  speed: Speed;
}

export function homePlanOf({ source, ...plan }: HomeSettings): NewPlan {
  return { ...plan, home: true, origin: hashOf([source ?? plan.map, plan.seed]) };
}

/** A former home match is closed once it is kept as a save, and otherwise left for the next start. */
export async function retire(id: string, matches: Desk, store: Store, log: Logger): Promise<void> {
  // Its pages come back by themselves, and a command taken after the save would be lost.
  await matches.ask(id, { type: "hold", reason: REPLACED });
  const saved = await matches.save(id);
  if (!saved.ok) return;
  const { map, seed } = saved.save.setup;
  try {
    const { name } = await keepForEveryone(store, saved.save, `${map.name}, seed ${seed}`);
    log.info({ save: name }, "The map or the seed has changed, so the former home match is kept as a save");
    matches.send(id, { type: "close", reason: REPLACED });
  } catch (error) {
    log.error({ err: error }, "The former home match could not be made a save, and stays as it was stored");
    matches.send(id, { type: "close", reason: SHUTTING_DOWN });
  }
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
    settings: HomeSettings,
    /** How long watchers have to see the end. */
    private readonly intervalMs: number,
  ) {
    this.plan = homePlanOf(settings);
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

  async start(retireFormer: (id: string) => Promise<void>): Promise<Answer> {
    const answer = this.id !== "" && (await this.wake()) ? ({ ok: true } as const) : await this.open();
    for (const id of this.former.splice(0)) {
      await this.matches.dormitory.wake(id);
      await retireFormer(id);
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
