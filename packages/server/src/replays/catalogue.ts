import type { RecordingHeading } from "@formicary/archive";
import { type ReplayListing, refuse } from "@formicary/protocol";
import type { Expression, SqlBool } from "kysely";
import { HttpRefusal } from "../http/errors.ts";
import type { Database } from "../store/database.ts";
import { type Condition, isKept, isPinnedBy, isRanked } from "./budget.ts";
import type { ReplayRow } from "./parts.ts";

export const NO_SUCH_REPLAY = refuse(
  "no-such-replay",
  "There is no such replay. It may have been deleted, or evicted to make room.",
);
const CLOSED = refuse("replay-closed", "That match still hides things. Its replay opens when it ends.");

export interface Asker {
  /** The digest of their key. */
  owner?: string;
  operator: boolean;
}

/** Refuses one that is closed, even to the operator, who may be playing in it. */
export async function openReplay(database: Database, id: string): Promise<ReplayRow> {
  const replay = await findReplay(database, id);
  if (replay.closed) throw new HttpRefusal(403, CLOSED);
  return replay;
}

export async function findReplay(database: Database, id: string): Promise<ReplayRow> {
  const replay = await database.selectFrom("replays").selectAll().where("id", "=", id).executeTakeFirst();
  if (!replay) throw new HttpRefusal(404, NO_SUCH_REPLAY);
  return replay;
}

export async function describeReplay(database: Database, id: string, asker: Asker): Promise<ReplayListing> {
  await openReplay(database, id);
  const [listing] = await listings(database, asker, (where) => where("id", "=", id), 1);
  if (!listing) throw new HttpRefusal(404, NO_SUCH_REPLAY);
  return listing;
}

export async function listReplays(
  database: Database,
  asker: Asker,
  { after, limit }: { after?: string; limit: number },
): Promise<ReplayListing[]> {
  const last = after === undefined ? undefined : await findReplay(database, after);
  const { owner = "", operator } = asker;
  const condition: Condition = (where) => {
    const conditions: Expression<SqlBool>[] = [
      where("closed", "=", 0),
      where("passages", ">", 1).or("match_id", "is", null),
    ];
    if (!operator)
      conditions.push(where("listed", "=", 1).or("owner", "=", owner).or(isPinnedBy(owner)(where)));
    if (last) {
      const order = where.refTuple("started_ms", "id");
      conditions.push(where(order, "<", where.tuple(last.started_ms, last.id)));
    }
    return where.and(conditions);
  };
  return listings(database, asker, condition, limit);
}

async function listings(
  database: Database,
  { owner = "", operator }: Asker,
  condition: Condition,
  limit: number,
): Promise<ReplayListing[]> {
  const rows = await database
    .selectFrom("replays")
    .selectAll()
    .select((column) => [
      column.parens(isRanked(column)).as("ranked"),
      column.parens(isKept(column)).as("kept"),
      column.parens(isPinnedBy(owner)(column)).as("pinned"),
    ])
    .where(condition)
    .orderBy("started_ms", "desc")
    .orderBy("id", "desc")
    .limit(limit)
    .execute();
  return rows.map((row) => {
    const { game, ticksPerSecond, seats, outcome }: RecordingHeading = JSON.parse(row.heading);
    const uploaded = row.match_id === null;
    return {
      id: row.id,
      game,
      map: row.map,
      at: row.started_ms,
      seconds: ticksPerSecond > 0 ? (row.last_tick - row.first_tick) / ticksPerSecond : 0,
      bytes: row.bytes,
      seats: seats.map(({ seat }) => seat),
      outcome: outcome && { winners: outcome.winners, reason: outcome.reason },
      live: !!row.live,
      home: !!row.home,
      uploaded,
      ranked: !!row.ranked,
      pinned: !!row.pinned,
      kept: !!row.kept,
      deletable: operator || (uploaded && row.owner === owner),
    };
  });
}
