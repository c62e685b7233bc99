import type { Refusal } from "@formicary/protocol";
import { Queue } from "bullmq";
import type { Redis } from "ioredis";
import type { Limits } from "../door/limits.ts";
import { noRoomToStore } from "../hall/capacity.ts";
import type { NewPlan } from "../plan.ts";
import type { Database } from "../store/database.ts";
import { Leases } from "./leases.ts";
import { Offers } from "./offers.ts";
import { PREFIX, pack, unpack } from "./redis.ts";
import { UNREACHED } from "./traffic.ts";

export const QUEUE = "matches";
/** Far longer than anyone waits for a new match. */
const PLAN_SECONDS = 120;

/** A job's id may not be all digits. */
export const jobIdOf = (match: string): string => `match-${match}`;

/** Asks for matches to be run: each gets a lease in the database, and a job for some tick node to take. */
export class Dispatch {
  readonly leases: Leases;
  readonly offers: Offers;
  private readonly queue: Queue;

  constructor(
    private readonly database: Database,
    private readonly redis: Redis,
    private readonly limits: Limits,
  ) {
    this.leases = new Leases(database);
    this.offers = new Offers(redis);
    const defaultJobOptions = { removeOnComplete: true, removeOnFail: true };
    this.queue = new Queue(QUEUE, { connection: redis, prefix: PREFIX, defaultJobOptions });
    // Its connection's troubles are logged once, where it is made.
    this.queue.on("error", () => undefined);
  }

  async found(match: string, plan: NewPlan): Promise<Refusal | undefined> {
    const stored = this.database.selectFrom("matches").select(({ fn }) => fn.countAll().as("count"));
    if (Number((await stored.executeTakeFirstOrThrow()).count) > this.limits.storedMatches)
      return noRoomToStore(this.limits);
    if (!(await this.leavePlan(match, plan))) return UNREACHED;
    await this.leases.want(match);
    this.post([match]);
    return undefined;
  }

  /** False if Redis is away. */
  async leavePlan(match: string, plan: NewPlan): Promise<boolean> {
    if (this.redis.status !== "ready") return false;
    await this.redis.set(planKeyOf(match), pack(plan), "EX", PLAN_SECONDS);
    return true;
  }

  /** Only once, so that a match which has ended is never begun again. */
  async takePlan(match: string): Promise<NewPlan | undefined> {
    const bytes = await this.redis.getdelBuffer(planKeyOf(match));
    return bytes ? unpack<NewPlan>(bytes) : undefined;
  }

  /** A match that has a job gets no second. One that this misses is left to `repost`. */
  post(matches: string[]): void {
    if (matches.length === 0 || this.redis.status !== "ready") return;
    const jobs = matches.map((match) => ({ name: match, data: {}, opts: { jobId: jobIdOf(match) } }));
    this.queue.addBulk(jobs).catch(() => undefined);
  }

  /** Posts those of the matches that have no job, as after Redis has lost its memory. */
  async repost(matches: string[]): Promise<void> {
    const posted = new Set(await this.queue.getRanges(["active", "waiting"], 0, -1));
    this.post(matches.filter((match) => !posted.has(jobIdOf(match))));
  }

  async hasWaiting(): Promise<boolean> {
    return (await this.redis.llen(this.queue.toKey("wait"))) > 0;
  }

  close(): Promise<void> {
    return this.queue.close();
  }
}

function planKeyOf(match: string): string {
  return `${PREFIX}:plan:${match}`;
}
