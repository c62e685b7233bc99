import { type Answer, type MatchListing, type Refusal, refuse, type Speed } from "@formicary/protocol";
import { type Limits, stated } from "./door/limits.ts";
import { newMatchId } from "./match-id.ts";
import {
  type MatchPlan,
  type NewPlan,
  type Notice,
  type Order,
  type Patience,
  patienceIn,
  type Reply,
  type Saved,
} from "./messages.ts";
import { Dormitory } from "./recovery/dormitory.ts";
import type { Recovery } from "./recovery/keeping.ts";
import type { Vault } from "./recovery/vault.ts";
import {
  answerTo,
  goesOnAfter,
  MATCH_FAILED,
  NO_SUCH_MATCH,
  PUT_AWAY,
  refused,
  SHUTTING_DOWN,
} from "./refusals.ts";
import { type ThreadSettings, Threads } from "./threads.ts";

/** A thread that is stuck in a tick must not hold up a shutdown for ever. */
const CLOSING_MS = 10_000;
const MOST_LISTED = 100;

export interface MatchesSettings extends Patience, ThreadSettings, Limits {
  headless: boolean;
  home: { speed: Speed };
}

/** Every match of this server: on a thread, or put away in the database. */
export class Matches {
  readonly dormitory = new Dormitory((id) => this.revive(id));
  private readonly threads: Threads;
  /** The matches that count towards the limit of those in play. */
  private readonly created = new Set<string>();
  /** On a thread still, the longest asleep first. */
  private readonly asleep = new Set<string>();
  private closing = false;

  constructor(
    private readonly settings: MatchesSettings,
    private readonly vault: Vault,
    private readonly onNotice: (match: string, notice: Notice) => void,
  ) {
    this.threads = new Threads(settings, (match, notice) => this.receive(match, notice));
  }

  get census(): { awake: number; asleep: number } {
    const { threads, asleep, dormitory } = this;
    return { awake: threads.matches.length - asleep.size, asleep: asleep.size + dormitory.listings.size };
  }

  /** Orders can be sent to `id` at once. They wait their turn behind the opening. */
  open(plan: NewPlan): { id: string; opened: Promise<Answer> } {
    const id = newMatchId();
    const refusal = this.barToStoring(plan) ?? this.claimRoom(id, plan.home);
    if (refusal) return { id, opened: Promise.resolve(refused(refusal)) };
    const ledger = this.vault.begin(id, plan);
    const opened = this.place(id, plan).then(async (answer) => {
      // Nobody is told of a match that a crash could lose. The home match waits for the disk instead.
      const unstored = answer.ok && !plan.home && (await ledger.written);
      if (unstored) this.send(id, { type: "close", reason: unstored });
      return unstored ? refused(unstored) : answer;
    });
    return { id, opened };
  }

  send(match: string, order: Order, reply?: Reply): void {
    const thread = this.threads.holding(match);
    // It may be put away while the order is on its way.
    const onAnswer = (answer: Answer): void => {
      const hasMissed = !answer.ok && answer.refusal.code === NO_SUCH_MATCH.code;
      if (hasMissed && this.dormitory.listings.has(match)) this.send(match, order, reply);
      else reply?.(answer);
    };
    if (thread) thread.send(match, order, reply && onAnswer);
    else if (this.dormitory.take(match, order, () => this.send(match, order, reply), reply)) return;
    else if (order.type !== "close" || goesOnAfter(order.reason)) reply?.(refused(this.absenceOf(match)));
    else this.erase(match).then(reply);
  }

  /** A page forgets its place in a match that is gone, so one that is only waiting to be mended must not seem so. */
  absenceOf(match: string): Refusal {
    return this.vault.failed.has(match) ? MATCH_FAILED : NO_SUCH_MATCH;
  }

  async describe(match: string): Promise<MatchListing | undefined> {
    const answer = (await this.ask(match, { type: "describe" })) as Answer<{ listing: MatchListing }>;
    return answer.ok ? answer.listing : undefined;
  }

  mapOf(match: string): Promise<Answer<Pick<MatchPlan, "map">>> {
    return this.ask(match, { type: "map" }) as Promise<Answer<Pick<MatchPlan, "map">>>;
  }

  save(match: string, token?: string): Promise<Answer<Saved>> {
    return this.ask(match, { type: "save", token }) as Promise<Answer<Saved>>;
  }

  async list(): Promise<MatchListing[]> {
    const listings = (await this.listAll()).filter(({ listed }) => listed);
    return listings.slice(0, this.settings.mostMatches + MOST_LISTED);
  }

  /** With the unlisted ones. The home match comes first, and those that are put away last. */
  async listAll(): Promise<MatchListing[]> {
    const ids = [...this.threads.matches, ...[...this.dormitory.listings.keys()].reverse()];
    const listings = await Promise.all(ids.map((id) => this.describe(id)));
    return listings
      .filter((listing) => listing !== undefined)
      .sort((a, b) => Number(b.home) - Number(a.home));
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

  private ask(match: string, order: Order): Promise<Answer> {
    return new Promise((reply) => this.send(match, order, reply));
  }

  private async erase(match: string): Promise<Answer> {
    const listing = this.dormitory.listings.get(match);
    this.dormitory.listings.delete(match);
    const refusal = await this.vault.erase(match);
    if (listing && refusal && refusal !== NO_SUCH_MATCH) this.dormitory.admit(listing);
    return answerTo(refusal);
  }

  private place(id: string, newPlan: NewPlan, recovery?: Recovery): Promise<Answer> {
    const { headless, mostPeople, home } = this.settings;
    const speed = newPlan.home ? home.speed : newPlan.speed;
    const plan = { ...newPlan, ...patienceIn(this.settings), id, speed, mostPeople, reports: headless };
    return new Promise((reply) =>
      this.threads.quietest(this.asleep).send(id, { type: "open", plan, recovery }, reply),
    );
  }

  private async revive(id: string): Promise<Refusal | undefined> {
    const { listings } = this.dormitory;
    const refusal = this.vault.barTo(id) ?? this.claimRoom(id, listings.get(id)?.home ?? false);
    if (refusal) return refusal;
    const recalled = await this.vault.recall(id);
    if (this.closing) return SHUTTING_DOWN;
    listings.delete(id);
    if (recalled) this.place(id, recalled.plan, recalled.recovery).then(() => this.vault.noteOpened(id));
    else this.created.delete(id);
    return recalled ? undefined : MATCH_FAILED;
  }

  private barToStoring({ home }: NewPlan): Refusal | undefined {
    const { settings, created, dormitory } = this;
    if (home || created.size + dormitory.listings.size < settings.storedMatches) return undefined;
    return refuse("too-many-matches", `${stated(settings, "storedMatches")} Ask its operator for room.`);
  }

  /** The match that has slept longest gives way, if one must. */
  private claimRoom(id: string, isHome: boolean): Refusal | undefined {
    const { settings, created } = this;
    if (this.closing) return SHUTTING_DOWN;
    if (isHome) return undefined;
    if (created.size >= settings.mostMatches) {
      const sleeper = [...this.asleep].find((other) => created.has(other));
      const message = `This server is at its limit of ${settings.mostMatches} matches in play (--max-matches). Try again later.`;
      if (sleeper === undefined) return refuse("too-many-matches", message);
      created.delete(sleeper);
      this.send(sleeper, { type: "close", reason: PUT_AWAY });
    }
    created.add(id);
    return undefined;
  }

  private async openRematch(after: string, plan: NewPlan, earlier: string | undefined): Promise<void> {
    const { id, opened } =
      earlier !== undefined && this.created.has(earlier)
        ? { id: earlier, opened: undefined }
        : this.open(plan);
    const answer = await opened;
    this.send(after, { type: "rematched", answer: answer?.ok === false ? answer : { ok: true, match: id } });
  }

  private receive(match: string, notice: Notice): void {
    if (notice.type === "rematch") {
      this.openRematch(match, notice.plan, notice.earlier);
      return;
    }
    if (notice.type === "asleep" && notice.asleep) this.asleep.add(match);
    else if (notice.type === "asleep" || notice.type === "closed") this.asleep.delete(match);
    if (notice.type === "closed") this.created.delete(match);
    if (notice.type === "closed" && notice.listing) this.dormitory.admit(notice.listing);
    this.onNotice(match, notice);
  }
}
