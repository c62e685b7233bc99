import type { Match } from "@formicary/engine";
import { type Answer, type Refusal, type Results, refuse } from "@formicary/protocol";
import { refused } from "../refusals.ts";
import type { CommandLog, LoggedCommand } from "./command-log.ts";

const MOST_WAITING = 4096;
const BUSY = refuse(
  "busy",
  `${MOST_WAITING} commands are waiting already. Send it again under a new number.`,
);

interface Waiting {
  entry: LoggedCommand;
  settle(answer: Answer<Results["command"]>): void;
}

/** The one door into a match. Commands wait here for a tick boundary: logged, then applied, then answered. */
export class CommandQueue {
  private waiting: Waiting[] = [];

  constructor(
    private readonly match: Match,
    private readonly log: CommandLog,
  ) {}

  get empty(): boolean {
    return this.waiting.length === 0;
  }

  submit(entry: LoggedCommand): Promise<Answer> {
    if (this.waiting.length >= MOST_WAITING) return Promise.resolve(refused(BUSY));
    return new Promise((settle) => this.waiting.push({ entry, settle }));
  }

  /** The match must not tick until this resolves. Commands that come meanwhile wait for the next batch. */
  async applyBatch(): Promise<void> {
    const { tick } = this.match;
    const commands = this.waiting.map(({ entry }) => entry);
    await this.log.append({ tick, commands });
    // They leave the queue only now, so that `close` answers them whatever goes wrong.
    for (const { entry, settle } of this.waiting.slice(0, commands.length)) {
      const refusal = this.match.apply(entry, entry.command);
      settle(refusal ? refused(refusal) : { ok: true, tick });
    }
    this.waiting = this.waiting.slice(commands.length);
  }

  close(reason: Refusal): void {
    for (const { settle } of this.waiting.splice(0)) settle(refused(reason));
  }
}
