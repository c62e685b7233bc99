import type { Match, Ruling } from "@formicary/engine";
import type { Answer, Pace, Refusal, Request, Results, Speed } from "@formicary/protocol";
import { refused } from "../refusals.ts";
import { type Clock, NEVER } from "./clock.ts";
import type { CommandLog, LoggedCommand } from "./command-log.ts";
import { CommandQueue } from "./command-queue.ts";
import type { Footage } from "./footage.ts";
import { Pacer } from "./pacer.ts";
import type { PulseTaker } from "./pulse-taker.ts";

/** The only thing that changes a match: it takes commands and ticks in turn, and never both at once. */
export class Runner {
  /** So far: batches applied, and the time that ticks have taken. */
  batches = 0;
  workMs = 0;
  private held?: Refusal;
  private readonly pacer: Pacer;
  private readonly commands: CommandQueue;
  private readonly steps: ((answer: Answer<Results["step"]>) => void)[] = [];

  constructor(
    private readonly match: Match,
    speed: Speed,
    private readonly clock: Clock,
    log: CommandLog,
    private readonly pulse: PulseTaker,
    private readonly footage: Footage,
    /** Called after each tick, and each batch of commands. */
    private readonly onChange: () => void,
  ) {
    this.pacer = new Pacer(clock, match.game.ticksPerSecond, speed);
    this.commands = new CommandQueue(match, log);
  }

  get pace(): Pace {
    return this.pacer.pace;
  }

  get behindMs(): number {
    return this.pacer.behindMs;
  }

  get isLogging(): boolean {
    return this.commands.isLogging;
  }

  /** Play that cannot be stored could be lost, so while there is a `reason` there is none. */
  hold(reason: Refusal | undefined): void {
    this.held = reason;
    if (!reason) return;
    this.commands.turnAway(reason);
    for (const settle of this.steps.splice(0)) settle(refused(reason));
  }

  setPace(pace: Request<"pace">): void {
    this.pacer.set(pace);
  }

  command(entry: LoggedCommand): Promise<Answer> {
    return this.held ? Promise.resolve(refused(this.held)) : this.commands.submit(entry);
  }

  rule(ruling: Ruling, settle?: (answer: Answer) => void): void {
    this.commands.rule(ruling, settle);
  }

  steer(entry: LoggedCommand): void {
    this.commands.steer(entry);
  }

  step(): Promise<Answer> {
    if (this.held) return Promise.resolve(refused(this.held));
    this.pacer.set({ paused: true });
    return new Promise((settle) => this.steps.push(settle));
  }

  /** Does one short stretch of work. Gives the time at which there will be more. */
  async advance(asleep: boolean): Promise<number> {
    if (this.batchDue) {
      await this.applyBatch();
      // A ruling can call for others, as a new rival does for concealment, and no tick should come between.
      if (this.commands.hasRulings && !this.held) await this.applyBatch();
    }
    if (this.steps.length > 0) {
      this.tick();
      this.steps.shift()?.({ ok: true, tick: this.match.tick });
    }
    let next = NEVER;
    if (asleep || this.held || this.match.outcome || this.footage.isBackedUp) this.pacer.rest();
    else next = this.pacer.run(() => this.tick());
    return this.batchDue || this.steps.length > 0 ? 0 : next;
  }

  close(reason: Refusal): void {
    this.commands.close(reason);
    for (const settle of this.steps.splice(0)) settle(refused(reason));
    this.pacer.set({ paused: true });
  }

  /** Steering alone waits for a tick, so that however fast it comes, one of each person's is logged. */
  private get batchDue(): boolean {
    const { commands, match, pacer, steps } = this;
    if (this.held) return false;
    if (commands.hasCommands) return true;
    return commands.hasSteering && (match.game.ticksPerSecond === 0 || steps.length > 0 || pacer.due);
  }

  private async applyBatch(): Promise<void> {
    const batch = await this.commands.applyBatch();
    if ("code" in batch) return this.hold(batch);
    this.batches++;
    this.footage.noteBatch(batch);
    this.onChange();
  }

  /** False once the game is over, or must wait for its recording. */
  private tick(): boolean {
    const start = this.clock.now();
    this.pulse.time(() => {
      this.match.step();
      this.footage.noteTick();
    });
    this.workMs += this.clock.now() - start;
    this.onChange();
    return !this.match.outcome && !this.footage.isBackedUp;
  }
}
