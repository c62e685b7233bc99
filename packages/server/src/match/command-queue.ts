import type { Match, Ruling } from "@formicary/engine";
import { type Answer, type Refusal, type Results, refuse } from "@formicary/protocol";
import { refused } from "../refusals.ts";
import type { Batch, CommandLog, LoggedCommand, LoggedRuling } from "./command-log.ts";

const MOST_WAITING = 4096;
const BUSY = refuse(
  "busy",
  `${MOST_WAITING} commands are waiting already. Send it again under a new number.`,
);

interface Waiting {
  entry: LoggedCommand | LoggedRuling;
  /** Steering has none. */
  settle?(answer: Answer<Results["command"]>): void;
}

/** The one door into a match. Commands wait here for a tick boundary: logged, then applied, then answered. */
export class CommandQueue {
  /** In the order that they came. */
  private readonly waiting = new Set<Waiting>();
  /** Those of `waiting` that are steering, by person. */
  private readonly steering = new Map<string, Waiting>();
  /** Kept so that `close` answers them whatever goes wrong. */
  private beingLogged: Waiting[] = [];

  constructor(
    private readonly match: Match,
    private readonly log: CommandLog,
  ) {}

  get hasCommands(): boolean {
    return this.waiting.size > this.steering.size;
  }

  get hasSteering(): boolean {
    return this.steering.size > 0;
  }

  get isLogging(): boolean {
    return this.beingLogged.length > 0;
  }

  get hasRulings(): boolean {
    return [...this.waiting].some(({ entry }) => "ruling" in entry);
  }

  /** A full queue never turns a ruling away. `settle` is called before anything else is applied. */
  rule(ruling: Ruling, settle?: (answer: Answer) => void): void {
    this.waiting.add({ entry: { ruling }, settle });
  }

  submit(entry: LoggedCommand): Promise<Answer> {
    const commands = this.waiting.size - this.steering.size + this.beingLogged.length;
    if (commands >= MOST_WAITING) return Promise.resolve(refused(BUSY));
    return new Promise((settle) => this.waiting.add({ entry, settle }));
  }

  /** Replaces any steering of the same person's that still waits. */
  steer(entry: LoggedCommand): void {
    const [earlier, latest] = [this.steering.get(entry.person), { entry }];
    if (earlier) this.waiting.delete(earlier);
    this.steering.set(entry.person, latest);
    this.waiting.add(latest);
  }

  /** The match must not tick until this resolves. Commands that come meanwhile wait for the next batch. */
  async applyBatch(): Promise<Batch | Refusal> {
    const { tick } = this.match;
    this.beingLogged = this.takeAll();
    const batch = { tick, commands: this.beingLogged.map(({ entry }) => entry) };
    const unlogged = await this.log.append(batch);
    if (unlogged) {
      for (const waiting of [...this.beingLogged.splice(0), ...this.takeAll()]) this.waiting.add(waiting);
      this.turnAway(unlogged);
      return unlogged;
    }
    for (const waiting of this.beingLogged) {
      const { entry, settle } = waiting;
      const refusal =
        "ruling" in entry ? this.match.obey(entry.ruling) : this.match.apply(entry, entry.command);
      // A later command may break the match, and `close` must not then settle this one again.
      waiting.settle = undefined;
      settle?.(refusal ? refused(refusal) : { ok: true, tick });
    }
    this.beingLogged = [];
    return batch;
  }

  /** Rulings go on waiting, since nobody would send them again. */
  turnAway(reason: Refusal): void {
    for (const waiting of this.takeAll()) {
      if ("ruling" in waiting.entry) this.waiting.add(waiting);
      else waiting.settle?.(refused(reason));
    }
  }

  close(reason: Refusal): void {
    for (const { settle } of [...this.beingLogged.splice(0), ...this.takeAll()]) settle?.(refused(reason));
  }

  private takeAll(): Waiting[] {
    const all = [...this.waiting];
    this.waiting.clear();
    this.steering.clear();
    return all;
  }
}
