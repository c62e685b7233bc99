import type { Answer, MatchListing, Refusal } from "@formicary/protocol";
import type { Limits } from "./door/limits.ts";
import type { Order, Reply, Saved } from "./messages.ts";
import type { MatchPlan, NewPlan } from "./plan.ts";

const MOST_LISTED = 100;

/** The way to every match, whether it is on this server or on another node of a cluster. */
export abstract class Desk {
  constructor(protected readonly limits: Limits) {}

  abstract open(plan: NewPlan): { id: string; opened: Promise<Answer> };

  abstract send(match: string, order: Order, reply?: Reply): void;

  /** A page forgets its place in a match that is gone, so one that is only waiting to be mended must not seem so. */
  abstract absenceOf(match: string): Refusal | Promise<Refusal>;

  /** It wakes nothing. */
  abstract describe(match: string): Promise<MatchListing | undefined>;

  /** Those that are put away come last. */
  protected abstract describeAll(): Promise<(MatchListing | undefined)[]>;

  mapOf(match: string): Promise<Answer<Pick<MatchPlan, "map">>> {
    return this.ask(match, { type: "map" }) as Promise<Answer<Pick<MatchPlan, "map">>>;
  }

  save(match: string, token?: string): Promise<Answer<Saved>> {
    return this.ask(match, { type: "save", token }) as Promise<Answer<Saved>>;
  }

  async list(): Promise<MatchListing[]> {
    const listings = (await this.listAll()).filter(({ listed }) => listed);
    return listings.slice(0, this.limits.mostMatches + MOST_LISTED);
  }

  /** With the unlisted ones. The home match comes first. */
  async listAll(): Promise<MatchListing[]> {
    const listings = (await this.describeAll()).filter((listing) => listing !== undefined);
    return listings.sort((a, b) => Number(b.home) - Number(a.home));
  }

  ask(match: string, order: Order): Promise<Answer> {
    return new Promise((reply) => this.send(match, order, reply));
  }

  /** Opens a new lobby, unless the `earlier` one is still there. */
  async rematch(plan: NewPlan, earlier: string | undefined): Promise<Answer<{ match: string }>> {
    const found = earlier === undefined ? undefined : await this.describe(earlier).catch(() => undefined);
    if (found) return { ok: true, match: found.id };
    const { id, opened } = this.open(plan);
    const answer = await opened;
    return answer.ok ? { ok: true, match: id } : answer;
  }
}
