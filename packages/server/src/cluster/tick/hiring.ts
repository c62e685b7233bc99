import { randomUUID } from "node:crypto";
import { setTimeout as rest } from "node:timers/promises";
import { type Job, Worker } from "bullmq";
import type { Redis } from "ioredis";
import { type Dispatch, jobIdOf, QUEUE } from "../dispatch.ts";
import { PREFIX } from "../redis.ts";
import type { Tenancies } from "./tenancies.ts";

/** A dead node's jobs are taken over once their locks have lapsed, and two checks have seen so. */
const LOCK_MS = 3000;
const BEAT_MS = 500;
const STALLED_CHECK_MS = 250;
const [IDLE_MS, BUSY_MS] = [100, 10];

/** Takes jobs whenever this node has the most to spare, and keeps their locks while their matches run. */
export class Hiring {
  private readonly worker: Worker;
  private readonly held = new Map<string, { token: string; ended: Promise<unknown> }>();
  private beats?: NodeJS.Timeout;
  private isStopped = false;

  constructor(
    private readonly redis: Redis,
    private readonly dispatch: Dispatch,
    private readonly tenancies: Tenancies,
    /** The share of this machine that is in use, or nothing if it can take no job. */
    private readonly load: () => number | undefined,
  ) {
    this.worker = new Worker(QUEUE, null, {
      connection: redis,
      prefix: PREFIX,
      lockDuration: LOCK_MS,
      stalledInterval: STALLED_CHECK_MS,
      // The database counts the attempts, and knows which of them went well.
      maxStalledCount: Number.MAX_SAFE_INTEGER,
      runRetryDelay: BEAT_MS,
    });
    this.worker.on("error", () => undefined);
  }

  async start(): Promise<void> {
    await this.worker.startStalledCheckTimer();
    await this.offer();
    this.beats = setInterval(() => this.beat().catch(() => undefined), BEAT_MS);
    this.takeJobs();
  }

  /** Resolves once every match has been stored and offered to the other nodes. */
  async handOverAll(): Promise<void> {
    this.isStopped = true;
    this.offer().catch(() => undefined);
    for (const match of this.held.keys()) this.tenancies.handOver(match);
    await Promise.all([...this.held.values()].map(({ ended }) => ended));
  }

  async close(): Promise<void> {
    clearInterval(this.beats);
    await this.worker.close(true);
  }

  private async takeJobs(): Promise<void> {
    while (!this.isStopped) {
      const hasWaiting = await this.takeOne().catch(() => false);
      await rest(hasWaiting ? BUSY_MS : IDLE_MS);
    }
  }

  /** False if there is nothing that it could take. */
  private async takeOne(): Promise<boolean> {
    if (this.load() === undefined || !(await this.dispatch.hasWaiting())) return false;
    const load = await this.offer();
    if (load === undefined || load > (await this.dispatch.offers.least())) return true;
    const token = randomUUID();
    const job: Job | undefined = await this.worker.getNextJob(token, { block: false });
    if (!job) return true;
    // A job whose lock lapsed can come back to the node that is still running its match.
    const before = this.held.get(job.name)?.ended;
    this.tenancies.handOver(job.name);
    this.held.set(job.name, { token, ended: this.work(job, token, before) });
    return true;
  }

  private async work(job: Job, token: string, before: Promise<unknown> | undefined): Promise<void> {
    await before;
    const movesOn = this.isStopped || (await this.tenancies.run(job.name));
    if (this.held.get(job.name)?.token === token) this.held.delete(job.name);
    if (this.redis.status !== "ready") return;
    // If its lock is lost, the job is another's already, or will be posted anew.
    await (movesOn ? job.moveToWait(token) : job.moveToCompleted(null, token, false)).catch(() => undefined);
  }

  private async beat(): Promise<void> {
    if (this.redis.status !== "ready") return;
    const held = [...this.held];
    const [jobIds, tokens] = [held.map(([match]) => jobIdOf(match)), held.map(([, { token }]) => token)];
    const lapsed = new Set(held.length > 0 ? await this.worker.extendJobLocks(jobIds, tokens, LOCK_MS) : []);
    for (const [match, holding] of held) {
      if (lapsed.has(jobIdOf(match)) && this.held.get(match) === holding) this.tenancies.handOver(match);
    }
    await this.offer();
  }

  private async offer(): Promise<number | undefined> {
    const load = this.isStopped ? undefined : this.load();
    await this.dispatch.offers.make(load);
    return load;
  }
}
