import { MatchThread } from "./match-thread.ts";
import type { Notice } from "./messages.ts";

export interface ThreadSettings {
  workerFile: URL;
  workers: number;
  stallSeconds: number;
}

/** The threads that hold matches. They start only when they are needed, which also replaces one that has died. */
export class Threads {
  private all: MatchThread[] = [];

  constructor(
    private readonly settings: ThreadSettings,
    private readonly onNotice: (match: string, notice: Notice) => void,
  ) {}

  get matches(): string[] {
    return this.all.flatMap(({ matches }) => [...matches]);
  }

  holding(match: string): MatchThread | undefined {
    return this.all.find(({ matches }) => matches.has(match));
  }

  quietest(asleep: ReadonlySet<string>): MatchThread {
    this.all = this.all.filter(({ alive }) => alive);
    const load = ({ matches }: MatchThread): number => [...matches].filter((id) => !asleep.has(id)).length;
    const [quietest] = this.all.toSorted((a, b) => load(a) - load(b));
    const spare = this.all.find(({ matches }) => matches.size === 0);
    if (spare || this.all.length >= this.settings.workers) return spare ?? quietest;
    const thread = new MatchThread(this.settings, this.onNotice);
    this.all.push(thread);
    return thread;
  }

  async stop(): Promise<void> {
    await Promise.all(this.all.map((thread) => thread.stop()));
  }
}
