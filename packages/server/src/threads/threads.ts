import type { Notice } from "../messages.ts";
import { MatchThread } from "./match-thread.ts";
import { placeFor, shouldMove, type ThreadBudget } from "./placement.ts";

export interface ThreadSettings extends ThreadBudget {
  workerFile: URL;
  stallSeconds: number;
}

/** The threads that hold matches. They start only when they are needed, which also replaces one that has died. */
export class Threads {
  private all: MatchThread[] = [];

  constructor(
    private readonly settings: ThreadSettings,
    private readonly loadOf: (match: string) => number,
    private readonly onNotice: (match: string, notice: Notice) => void,
  ) {}

  get matches(): string[] {
    return this.all.flatMap(({ matches }) => [...matches.keys()]);
  }

  get count(): number {
    return this.alive.length;
  }

  holding(match: string): MatchThread | undefined {
    return this.all.find(({ matches }) => matches.has(match));
  }

  /** For a match that is on none yet. */
  choose(match: string): MatchThread {
    this.all = this.all.filter(({ alive, matches }) => alive || matches.size > 0);
    const { alive } = this;
    const loads = alive.map((thread) => this.loadsOn(thread));
    const chosen = alive[placeFor(this.loadOf(match), loads, this.settings)];
    if (chosen) return chosen;
    const thread = new MatchThread(this.settings, this.onNotice);
    this.all.push(thread);
    return thread;
  }

  isMisplaced(match: string): boolean {
    const own = this.holding(match);
    if (!own) return false;
    const others = this.alive.filter((thread) => thread !== own).map((thread) => this.loadsOn(thread));
    return shouldMove(this.loadOf(match), this.loadsOn(own, match), others, this.settings);
  }

  async stop(): Promise<void> {
    await Promise.all(this.all.map((thread) => thread.stop()));
  }

  private get alive(): MatchThread[] {
    return this.all.filter(({ alive }) => alive);
  }

  private loadsOn({ matches }: MatchThread, except?: string): number[] {
    return [...matches.keys()].filter((id) => id !== except).map(this.loadOf);
  }
}
