import type { MatchListing, Refusal } from "@formicary/protocol";
import { sql } from "kysely";
import { goesOnAfter, MATCH_FAILED, PUT_AWAY } from "../refusals.ts";
import type { Database } from "../store/database.ts";

/** What the database knows of a match. One that has just begun or ended has no `listing`. */
export interface Whereabouts {
  match: string;
  epoch: number;
  node?: string;
  isWanted: boolean;
  refusal?: Refusal;
  listing?: MatchListing;
  attempts: number;
}

/** Refusals after which a match is still there, and waits until it is asked for again. */
const WAITING = [PUT_AWAY.code, MATCH_FAILED.code, "too-many-matches", "too-many-ants"];

/** Who may write for each match. Redis says who should run one, but may forget. This is what counts. */
export class Leases {
  constructor(private readonly database: Database) {}

  /** Of one match, or else of all: those in play first, and then those put away, the latest first. */
  async look(match?: string): Promise<Whereabouts[]> {
    const { database } = this;
    const leases = database.selectFrom("leases").selectAll();
    const matches = database.selectFrom("matches").select(["id", "listing", "attempts", "touched_ms"]);
    const rows = await database
      .selectFrom((match === undefined ? leases : leases.where("match_id", "=", match)).as("lease"))
      .fullJoin(
        (match === undefined ? matches : matches.where("id", "=", match)).as("stored"),
        "id",
        "match_id",
      )
      .selectAll()
      .orderBy(sql`coalesce(wanted, 0) desc, case when wanted = 1 then touched_ms else -touched_ms end`)
      .execute();
    return rows.map(({ id, match_id, epoch, node, wanted, refusal, listing, attempts }) => ({
      match: id ?? match_id ?? "",
      epoch: epoch ?? 0,
      node: node ?? undefined,
      isWanted: wanted === 1,
      refusal: refusal ? JSON.parse(refusal) : undefined,
      ...(listing && listingIn(listing)),
      attempts: attempts ?? 0,
    }));
  }

  /** The epoch of each match that should be running. */
  async wanted(): Promise<Map<string, number>> {
    const rows = await this.database
      .selectFrom("leases")
      .select(["match_id", "epoch"])
      .where("wanted", "=", 1)
      .execute();
    return new Map(rows.map(({ match_id, epoch }) => [match_id, epoch]));
  }

  async want(match: string, database: Database = this.database): Promise<void> {
    await database
      .insertInto("leases")
      .values({ match_id: match, epoch: 0, wanted: 1 })
      .onConflict((on) =>
        on.column("match_id").doUpdateSet({ wanted: 1, refusal: null }).where("leases.wanted", "=", 0),
      )
      .execute();
  }

  /** Wants every stored match that is not asleep, those that failed too: this node may be a mended one. */
  async wantAwake(): Promise<void> {
    const { database } = this;
    await database.updateTable("leases").set({ refusal: null }).where("wanted", "=", 0).execute();
    const awake = await database.selectFrom("matches").select("id").where("asleep", "=", 0).execute();
    const ids = new Set(awake.map(({ id }) => id));
    for (const { match, isWanted, listing } of await this.look()) {
      // Lobbies wake to expire.
      if (!isWanted && (ids.has(match) || listing?.lobby)) await this.want(match);
    }
  }

  /** Gives the new epoch, unless the match is no longer wanted. It waits for the last owner's write, if one is under way. */
  async claim(match: string, node: string): Promise<number | undefined> {
    const claimed = await this.database
      .updateTable("leases")
      .set((row) => ({ node, epoch: row("epoch", "+", 1) }))
      .where("match_id", "=", match)
      .where("wanted", "=", 1)
      .returning("epoch")
      .executeTakeFirst();
    return claimed?.epoch;
  }

  /** The matches' epochs, which then cannot change until the transaction ends. */
  async hold(transaction: Database, matches: string[]): Promise<Map<string, number>> {
    const rows = transaction
      .selectFrom("leases")
      .select(["match_id", "epoch"])
      .where("match_id", "in", matches);
    const held = await rows.orderBy("match_id").forUpdate().execute();
    return new Map(held.map(({ match_id, epoch }) => [match_id, epoch]));
  }

  /** Its owner has let it go for this `reason`. Says whether another should take it. */
  async release(match: string, epoch: number, reason: Refusal): Promise<boolean> {
    const own = { match_id: match, epoch };
    const waits = WAITING.includes(reason.code);
    const movesOn = !waits && (goesOnAfter(reason) || reason.code === "not-stored");
    const refusal = waits && reason.code !== PUT_AWAY.code ? JSON.stringify(reason) : null;
    const change = { node: null, wanted: Number(movesOn), refusal };
    if (waits || movesOn)
      await this.database
        .updateTable("leases")
        .set(change)
        .where((row) => row.and(own))
        .execute();
    else
      await this.database
        .deleteFrom("leases")
        .where((row) => row.and(own))
        .execute();
    return movesOn;
  }

  /** Deletes a match that no node has. False if one has. */
  erase(match: string): Promise<boolean> {
    return this.database.transaction().execute(async (database) => {
      // So that there is a row to lock.
      const bare = database.insertInto("leases").values({ match_id: match, epoch: 0, wanted: 0 });
      await bare.onConflict((on) => on.doNothing()).execute();
      const unowned = database.deleteFrom("leases").where("match_id", "=", match).where("node", "is", null);
      if ((await unowned.executeTakeFirst()).numDeletedRows === 0n) return false;
      await database.deleteFrom("matches").where("id", "=", match).execute();
      return true;
    });
  }
}

/** One damaged row must not spoil a list of them all. */
function listingIn(json: string): Pick<Whereabouts, "listing" | "refusal"> {
  try {
    return { listing: { ...JSON.parse(json), people: 0 } };
  } catch {
    return { refusal: MATCH_FAILED };
  }
}
