import { refuse } from "@formicary/protocol";
import type { Expression, ExpressionBuilder, SqlBool } from "kysely";
import { type Limits, stated } from "../door/limits.ts";
import { HttpRefusal } from "../http/errors.ts";
import type { Database } from "../store/database.ts";
import type { ReplayTables } from "../store/tables/replays.ts";

/** Parts of `--max-replay-disk-bytes`. What is never evicted leaves a quarter for the matches in play. */
export const SHARES = { keptByPeople: 1 / 2, scores: 1 / 4, oneRecording: 1 / 8 };
/** The home match never stops, so of those that nobody played only the latest are kept. */
const IDLE_KEPT = 3;

export type Condition = (where: ExpressionBuilder<ReplayTables, "replays">) => Expression<SqlBool>;

export const isRanked: Condition = (where) =>
  where("id", "in", where.selectFrom("scores").select("replay_id"));

const isKeptByPeople: Condition = (where) =>
  where.or([
    where("match_id", "is", null),
    where("id", "in", where.selectFrom("replay_pins").select("replay_id")),
  ]);

export const isKept: Condition = (where) => where.or([isKeptByPeople(where), isRanked(where)]);

export function isPinnedBy(owner: string): Condition {
  return (where) =>
    where("id", "in", where.selectFrom("replay_pins").select("replay_id").where("owner", "=", owner));
}

export async function tally(
  database: Database,
  condition: Condition = (where) => where.and([]),
): Promise<{ count: number; bytes: number }> {
  const { count, bytes } = await database
    .selectFrom("replays")
    .select(({ fn }) => [fn.countAll().as("count"), fn.sum("bytes").as("bytes")])
    .where(condition)
    .executeTakeFirstOrThrow();
  return { count: Number(count), bytes: Number(bytes) };
}

/** Evicts until all fits: those that are over first, and the longest untouched first. `spared` stays. */
export async function makeRoom(database: Database, limits: Limits, spared: string): Promise<void> {
  const evictable = database
    .selectFrom("replays")
    .select(["id", "bytes"])
    .where((where) => where.not(isKept(where)));
  const idle = await evictable
    .where("idle", "=", 1)
    .where("live", "=", 0)
    .orderBy("touched_ms", "desc")
    .orderBy("id")
    .execute();
  for (const { id } of idle.slice(IDLE_KEPT)) await discard(database, id);

  let excess = (await tally(database)).bytes - limits.replayDiskBytes;
  if (excess <= 0) return;
  const oldestFirst = evictable.where("id", "!=", spared).orderBy("live").orderBy("touched_ms").orderBy("id");
  for (const { id, bytes } of await oldestFirst.execute()) {
    if (excess <= 0) break;
    await discard(database, id);
    excess -= bytes;
  }
}

/** Call it in a transaction, or the replay could vanish in the middle of another that is adding to it. */
export async function discard(database: Database, id: string): Promise<void> {
  await database.deleteFrom("replays").where("id", "=", id).execute();
}

/** Call it after a pin or an upload, in the same transaction, which a refusal then undoes. */
export async function checkKept(database: Database, limits: Limits, owner: string): Promise<void> {
  const own = await tally(database, (where) =>
    where.or([
      isPinnedBy(owner)(where),
      where.and([where("owner", "=", owner), where("match_id", "is", null)]),
    ]),
  );
  if (own.count > limits.keptReplays) {
    const message = `${stated(limits, "keptReplays")} Unpin or delete one first.`;
    throw new HttpRefusal(409, refuse("too-many-replays", message));
  }
  if ((await tally(database, isKeptByPeople)).bytes > limits.replayDiskBytes * SHARES.keptByPeople) {
    const message = `${stated(limits, "replayDiskBytes")} Pins and uploads may take half, and this would pass that.`;
    throw new HttpRefusal(507, refuse("replays-full", message));
  }
}
