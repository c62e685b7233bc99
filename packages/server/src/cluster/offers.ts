import { randomUUID } from "node:crypto";
import type { Redis } from "ioredis";
import { PREFIX } from "./redis.ts";

const OFFERS = `${PREFIX}:offers`;
/** A node that has not said its load for this long is not waited for. */
const OFFER_MS = 2500;

/** The loads of the tick nodes that are taking jobs. */
export class Offers {
  private readonly own = `${OFFERS}:${randomUUID()}`;

  constructor(private readonly redis: Redis) {}

  /** With no `load`, this node's offer is withdrawn. */
  async make(load: number | undefined): Promise<void> {
    const { redis, own } = this;
    if (load === undefined) await redis.del(own);
    else await redis.multi().set(own, load, "PX", OFFER_MS).sadd(OFFERS, own).exec();
  }

  /** Infinity if there are none. */
  async least(): Promise<number> {
    const keys = await this.redis.smembers(OFFERS);
    const loads = keys.length > 0 ? await this.redis.mget(keys) : [];
    const lapsed = keys.filter((_, place) => loads[place] === null);
    if (lapsed.length > 0) await this.redis.srem(OFFERS, lapsed);
    return Math.min(...loads.filter((load) => load !== null).map(Number));
  }

  /** False while Redis is away, since nobody can tell. */
  async areNone(): Promise<boolean> {
    return this.redis.status === "ready" && (await this.least()) === Number.POSITIVE_INFINITY;
  }
}
