import { setTimeout as rest } from "node:timers/promises";
import type { Door } from "../door/door.ts";
import { enterScore } from "../scores/board.ts";
import type { Database } from "../store/database.ts";
import { Fenced, type Store } from "../store/store.ts";
import { StoreError } from "../store/store-error.ts";
import { type Condition, discard, makeRoom, SHARES } from "./budget.ts";
import { addParts, type MarkedPart, sizeOf } from "./parts.ts";
import type { Instalment, Shipment } from "./shipment.ts";

const RETRY_MS = 1000;

/** Packs and stores what matches record, each match's in the order that it came. */
export class Shelving {
  private readonly lines = new Map<string, Promise<unknown>>();
  /** Matches whose footage a shutdown could not wait for. A recovery records it again. */
  private readonly abandoned = new Set<string>();
  private closing = false;

  constructor(
    private readonly store: Store,
    private readonly door: Pick<Door, "limits" | "log">,
  ) {}

  /** False if the recording cannot go on: it is as long as one may be, or it has been deleted. */
  take(match: string, shipment: Shipment): Promise<boolean> {
    return this.inLine(match, async () => this.abandoned.has(match) || this.shelve(match, shipment));
  }

  /** Resolves once all that the match has sent so far is dealt with. False if some was left to a recovery. */
  async settled(match: string): Promise<boolean> {
    await this.lines.get(match);
    return !this.abandoned.has(match);
  }

  /** Ends and opens the recordings of matches that are gone for good. `held` are those on a thread. */
  async release(held: string[]): Promise<void> {
    const { database } = this.store;
    const spared = ["", ...held, ...this.lines.keys()];
    const isLeft: Condition = (where) =>
      where.and([
        where("live", "=", 1).or("closed", "=", 1),
        where("match_id", "not in", spared),
        where("match_id", "not in", database.selectFrom("matches").select("id")),
        where("match_id", "not in", database.selectFrom("leases").select("match_id")),
      ]);
    try {
      // One row at a time, since a statement that locked several could deadlock with an eviction.
      for (const { id } of await database.selectFrom("replays").select("id").where(isLeft).execute())
        await database
          .updateTable("replays")
          .set({ live: 0, closed: 0 })
          .where("id", "=", id)
          .where(isLeft)
          .execute();
    } catch {
      // A list can be given from a full disk, and the next one tries again.
    }
  }

  /** From now on, a full disk is not waited for. */
  hurry(): void {
    this.closing = true;
  }

  async close(): Promise<void> {
    this.hurry();
    await Promise.all(this.lines.values());
  }

  private inLine(match: string, work: () => Promise<boolean>): Promise<boolean> {
    const done = this.settled(match)
      .then(work)
      .catch((error) => {
        if (error instanceof Fenced) return false;
        this.door.log.error({ match, err: error }, "A recording could not be stored");
        if (this.closing) this.abandoned.add(match);
        return this.closing;
      })
      .finally(() => this.lines.get(match) === done && this.lines.delete(match));
    this.lines.set(match, done);
    return done;
  }

  private async shelve(match: string, shipment: Shipment): Promise<boolean> {
    const { instalment } = shipment;
    const parts = instalment ? await this.store.packer.run("packPassage", instalment.passage) : [];
    // The match waits meanwhile, so a disk that is full for a time leaves no gap.
    for (let tries = 0; ; tries++) {
      try {
        return await this.store.database
          .transaction()
          .execute((database) => this.write(database, match, shipment, parts));
      } catch (error) {
        if (this.closing || !(error instanceof StoreError && error.trouble)) throw error;
        if (tries === 0) this.door.log.warn({ match }, `A recording is waiting: ${error.trouble}`);
        await rest(RETRY_MS);
      }
    }
  }

  private async write(
    database: Database,
    match: string,
    { listed, closed, instalment, finished, nothingIsLive }: Shipment,
    parts: MarkedPart[],
  ): Promise<boolean> {
    const { limits, log } = this.door;
    await this.store.fence?.(database, [match]);
    const replays = database.updateTable("replays");
    const goesOn = !instalment || (await this.append(database, match, instalment, parts));
    if (instalment) {
      await replays
        .set(goesOn ? { live: 1, closed: Number(closed) } : { live: 0 })
        .where("id", "=", instalment.id)
        .execute();
    }
    const ofMatch = replays.where("match_id", "=", match);
    await ofMatch.set({ listed: Number(listed), ...(!closed && { closed: 0 }) }).execute();
    if (closed) await ofMatch.set({ closed: 1 }).where("live", "=", 1).execute();
    if (nothingIsLive) await ofMatch.set({ live: 0 }).execute();
    if (finished) {
      const { id, feat } = finished;
      const whole = await replays
        .set({ live: 0 })
        .where("id", "=", id)
        .where("live", "=", 1)
        .executeTakeFirst();
      if (feat && whole.numUpdatedRows > 0 && !(await enterScore(database, limits, id, feat)))
        log.warn({ match }, "A result was left off the scoreboard, whose share of the disk is full");
    }
    await makeRoom(database, limits, instalment?.id ?? finished?.id ?? "");
    return goesOn;
  }

  private async append(
    database: Database,
    match: string,
    { id, number, passage, heading, opening, played }: Instalment,
    parts: MarkedPart[],
  ): Promise<boolean> {
    if (opening) await begin(database, match, id, opening, passage.firstTick);
    const replay = await database.selectFrom("replays").selectAll().where("id", "=", id).executeTakeFirst();
    if (!replay || replay.passages < number) return false;
    const superseded = await database
      .selectFrom("replay_parts")
      .select(({ fn }) => fn.sum("size").as("size"))
      .where("replay_id", "=", id)
      .where("passage", ">=", number)
      .executeTakeFirstOrThrow();
    const bytes = replay.bytes - Number(superseded.size) + sizeOf(parts);
    if (bytes > this.door.limits.replayDiskBytes * SHARES.oneRecording) {
      this.door.log.warn(
        { match, replay: id },
        "A recording has reached an eighth of the budget, and ends here",
      );
      if (number === 0) await discard(database, id);
      return false;
    }
    await database
      .deleteFrom("replay_parts")
      .where("replay_id", "=", id)
      .where("passage", ">=", number)
      .execute();
    await addParts(database, id, number, parts);
    await database
      .updateTable("replays")
      .set({
        bytes,
        passages: number + 1,
        last_tick: passage.lastTick,
        heading: JSON.stringify(heading),
        idle: Number(!!replay.home && !played),
        touched_ms: Date.now(),
      })
      .where("id", "=", id)
      .execute();
    return true;
  }
}

async function begin(
  database: Database,
  match: string,
  id: string,
  { setup, home, owner }: NonNullable<Instalment["opening"]>,
  tick: number,
): Promise<void> {
  const text = JSON.stringify(setup);
  await discard(database, id);
  await database.updateTable("replays").set({ live: 0 }).where("match_id", "=", match).execute();
  await database
    .insertInto("replays")
    .values({
      ...{ id, match_id: match, owner: owner ?? null, map: setup.map.name, seed: setup.seed, heading: "{}" },
      ...{ live: 1, closed: 1, listed: 0, idle: 0, home: Number(home), passages: 0, bytes: text.length },
      ...{ started_ms: Date.now(), touched_ms: Date.now(), first_tick: tick, last_tick: tick },
    })
    .execute();
  await database.insertInto("replay_setups").values({ replay_id: id, setup: text }).execute();
}
