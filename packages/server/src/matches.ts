import { randomInt } from "node:crypto";
import { type Answer, type MatchListing, refuse } from "@formicary/protocol";
import { MatchThread } from "./match-thread.ts";
import type { MatchPlan, NewPlan, Notice, Order, Patience, Reply, Saved } from "./messages.ts";
import { NO_SUCH_MATCH, refused, SHUTTING_DOWN } from "./refusals.ts";

/** No vowels, so that no id spells a word, and nothing that reads as another character. */
const ID_CHARACTERS = "bcdfghjkmnpqrstvwxz23456789";
const ID_LENGTH = 10;
/** A thread that is stuck in a tick must not hold up a shutdown for ever. */
const CLOSING_MS = 10_000;
const EVICTED = refuse("evicted", "The match was asleep, and was closed to make room for a new one.");

export interface MatchesSettings extends Patience {
  workerFile: URL;
  workers: number;
  stallSeconds: number;
  /** Besides the home match. */
  mostMatches: number;
  /** At one match. */
  mostPeople: number;
  headless: boolean;
}

/** Every match of this server, spread over its threads. */
export class Matches {
  private threads: MatchThread[] = [];
  /** The matches that count towards the limit. */
  private readonly created = new Set<string>();
  /** The longest asleep first. */
  private readonly asleep = new Set<string>();
  private closing = false;

  constructor(
    private readonly settings: MatchesSettings,
    private readonly onNotice: (match: string, notice: Notice) => void,
  ) {}

  get census(): { awake: number; asleep: number } {
    return { awake: this.ids().length - this.asleep.size, asleep: this.asleep.size };
  }

  /** Orders can be sent to `id` at once. They wait their turn behind the opening. */
  open(newPlan: NewPlan): { id: string; opened: Promise<Answer> } {
    const id = Array.from({ length: ID_LENGTH }, () => ID_CHARACTERS[randomInt(ID_CHARACTERS.length)]).join(
      "",
    );
    const { headless, mostMatches, mostPeople } = this.settings;
    if (this.closing) return { id, opened: Promise.resolve(refused(SHUTTING_DOWN)) };
    if (!newPlan.home) {
      if (!this.makeRoom()) {
        const message = `This server is at its limit of ${mostMatches} matches in play (--max-matches). Try again later.`;
        return { id, opened: Promise.resolve(refused(refuse("too-many-matches", message))) };
      }
      this.created.add(id);
    }
    const plan = { ...newPlan, ...patienceIn(this.settings), id, mostPeople, reports: headless };
    return {
      id,
      opened: new Promise((reply) => this.quietestThread().send(id, { type: "open", plan }, reply)),
    };
  }

  send(match: string, order: Order, reply?: Reply): void {
    const thread = this.threads.find(({ matches }) => matches.has(match));
    if (thread) thread.send(match, order, reply);
    else reply?.(refused(NO_SUCH_MATCH));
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
    return (await this.listAll()).filter(({ listed }) => listed);
  }

  /** With the unlisted ones. The home match comes first. */
  async listAll(): Promise<MatchListing[]> {
    const listings = await Promise.all(this.ids().map((id) => this.describe(id)));
    return listings
      .filter((listing) => listing !== undefined)
      .sort((a, b) => Number(b.home) - Number(a.home));
  }

  async close(): Promise<void> {
    this.closing = true;
    const stop = (): Promise<unknown> => Promise.all(this.threads.map((thread) => thread.stop()));
    const deadline = setTimeout(stop, CLOSING_MS);
    await Promise.all(this.ids().map((id) => this.ask(id, { type: "close", reason: SHUTTING_DOWN })));
    clearTimeout(deadline);
    await stop();
  }

  ids(): string[] {
    return this.threads.flatMap(({ matches }) => [...matches]);
  }

  private ask(match: string, order: Order): Promise<Answer> {
    return new Promise((reply) => this.send(match, order, reply));
  }

  private makeRoom(): boolean {
    if (this.created.size < this.settings.mostMatches) return true;
    const longestAsleep = [...this.asleep].find((id) => this.created.has(id));
    if (longestAsleep === undefined) return false;
    this.created.delete(longestAsleep);
    this.send(longestAsleep, { type: "close", reason: EVICTED });
    return true;
  }

  /** Threads start only when they are needed, which also replaces one that has died. */
  private quietestThread(): MatchThread {
    this.threads = this.threads.filter(({ alive }) => alive);
    const load = ({ matches }: MatchThread): number =>
      [...matches].filter((id) => !this.asleep.has(id)).length;
    const [quietest] = this.threads.toSorted((a, b) => load(a) - load(b));
    const spare = this.threads.find(({ matches }) => matches.size === 0);
    if (spare || this.threads.length >= this.settings.workers) return spare ?? quietest;
    const thread = new MatchThread(this.settings, (match, notice) => this.receive(match, notice));
    this.threads.push(thread);
    return thread;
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
    this.onNotice(match, notice);
  }
}

/** Settings may hold much else, which cannot cross to a thread. */
function patienceIn({
  graceMs,
  sleepAfterMs,
  closeAfterMs,
  coverAfterMs,
  accountAfterMs,
}: Patience): Patience {
  return { graceMs, sleepAfterMs, closeAfterMs, coverAfterMs, accountAfterMs };
}
