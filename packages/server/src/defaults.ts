// An entry of its own, so that the command line can show these without loading the server.
import { availableParallelism } from "node:os";
import { DEFAULT_LIMITS } from "./door/limits.ts";

export { LIMIT_TABLE, type Limit, type LimitName, type Limits } from "./door/limits.ts";

export const DEFAULT_MAP = "meadow";

/** What a node of a cluster does. One with no role does both. */
export const ROLES = ["gateway", "tick"] as const;
export type Role = (typeof ROLES)[number];

export const SERVER_DEFAULTS = {
  ...DEFAULT_LIMITS,
  workers: 32,
  /** A few friends' matches have a thread each, however few the cores. */
  sharedThreads: Math.max(3, availableParallelism()),
  /** How many proxies stand in front, and may say whom they forward for. */
  trustedProxies: 0,
  graceMs: 30_000,
  sleepAfterMs: 120_000,
  closeAfterMs: 600_000,
  coverAfterMs: 5000,
  accountAfterMs: 10_000,
  /** Between the end of one home match and the start of the next. */
  homeIntervalMs: 20_000,
};
