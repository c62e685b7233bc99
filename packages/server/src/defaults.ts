// An entry of its own, so that the command line can show these without loading the server.
import { availableParallelism } from "node:os";

export const DEFAULT_MAP = "meadow";

export const SERVER_DEFAULTS = {
  /** One core is left for the sockets. */
  workers: Math.max(1, availableParallelism() - 1),
  mostMatches: 32,
  graceMs: 30_000,
  sleepAfterMs: 120_000,
  closeAfterMs: 600_000,
  coverAfterMs: 5000,
  accountAfterMs: 10_000,
  mostPeople: 100,
  /** Between the end of one home match and the start of the next. */
  homeIntervalMs: 20_000,
};
