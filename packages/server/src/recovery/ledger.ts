import { setTimeout as rest } from "node:timers/promises";
import type { Refusal } from "@formicary/protocol";
import type { Batch } from "../match/command-log.ts";
import type { NewPlan } from "../plan.ts";
import type { Database } from "../store/database.ts";
import { Fenced, type Store, writeFor } from "../store/store.ts";
import { notStored } from "../store/store-error.ts";
import type { Checkpoint, Keeping } from "./keeping.ts";
import type { LogLine, Scribe } from "./scribe.ts";

/** The one before the last is kept in case the last is bad. */
const CHECKPOINTS_KEPT = 2;
const RETRY_MS = 1000;

type Write = (database: Database) => Promise<unknown>;

/** Writes one match's rows, in the order that its thread sent them. */
export class Ledger {
  /** Resolves once all that is in line has been tried, with why the last of it failed. */
  written: Promise<Refusal | undefined> = Promise.resolve(undefined);
  /** Why the latest write failed. */
  trouble?: Refusal;
  /** Work that has yet to get in line. */
  private pending: Promise<unknown> = Promise.resolve();
  /** What later lines would be no use without. If it cannot be written, it is tried again with the next. */
  private owed: { row?: Write; checkpoint?: Write } = {};
  /** Lines whose write failed. One that was stored all the same would be replayed, though it was never applied. */
  private doubted: number[] = [];
  private hasCheckpoint: boolean;
  private retry?: NodeJS.Timeout;
  private isEnding = false;
  private isErased = false;
  private isClosed = false;

  /** With a `plan` the match is new. Otherwise `line` is the last that it has stored. */
  constructor(
    private readonly id: string,
    private readonly store: Store,
    private readonly scribe: Scribe,
    /** Called when writes begin to fail, and with nothing when they work again. */
    private readonly onTrouble: (error?: unknown) => void,
    private line: number,
    private plan?: NewPlan,
  ) {
    this.hasCheckpoint = line > 0;
  }

  append(batch: Batch): Promise<Refusal | undefined> {
    return this.write({ match_id: this.id, line: ++this.line, batch: JSON.stringify(batch) });
  }

  /** A checkpoint is stored only once all before it is `recorded`, or a recovery would leave a gap in that. */
  keep({ checkpoint, ...facts }: Keeping, recorded: Promise<boolean>): void {
    const packed = checkpoint && this.pack(checkpoint);
    const isFirst = packed !== undefined && !this.hasCheckpoint;
    this.hasCheckpoint ||= isFirst;
    this.write(undefined, async () => {
      this.owed.row = this.rowOf(facts);
      if (isFirst) this.owed.checkpoint = await packed;
    });
    // Commands need not wait for it, since the log alone covers them.
    if (packed && !isFirst) {
      this.pending = Promise.all([packed, recorded, this.pending]).then(([write, isRecorded]) =>
        isRecorded ? this.write(write) : undefined,
      );
    }
  }

  noteAttempts(attempts: number): Promise<unknown> {
    return this.write(this.update({ attempts }));
  }

  /** Only the first call counts, so that closing an ended match does not overrule the wait for its result. */
  eraseAfter(mayErase: Promise<boolean>): void {
    if (this.isEnding) return;
    this.isEnding = true;
    this.pending = Promise.all([mayErase, this.pending]).then(([may]) => {
      if (!may) return;
      this.write(undefined, async () => {
        this.owed = { row: (database) => database.deleteFrom("matches").where("id", "=", this.id).execute() };
      });
      this.isErased = true;
    });
  }

  /** Resolves once all is written. It waits for a full disk, unless it is closed meanwhile. */
  async drain(): Promise<void> {
    await this.pending;
    while ((await this.written) && !this.isClosed) await rest(RETRY_MS, undefined, { ref: false });
  }

  async close(): Promise<void> {
    await this.pending;
    await this.written;
    this.isClosed = true;
    clearTimeout(this.retry);
  }

  private write(
    write: Write | LogLine | undefined,
    prepare?: () => Promise<void>,
  ): Promise<Refusal | undefined> {
    if (!this.isErased) this.written = this.written.then(prepare).then(() => this.attempt(write));
    return this.written;
  }

  private async attempt(write: Write | LogLine | undefined): Promise<Refusal | undefined> {
    const wasFailing = this.trouble !== undefined;
    clearTimeout(this.retry);
    try {
      await this.commit(write);
      if (this.owed.row) this.plan = undefined;
      [this.owed, this.doubted, this.trouble] = [{}, [], undefined];
      if (wasFailing) this.onTrouble();
      return undefined;
    } catch (error) {
      this.trouble = notStored(error);
      if (typeof write === "object") this.doubted.push(write.line);
      if (error instanceof Fenced) this.isClosed = true;
      else if (!wasFailing) this.onTrouble(error);
      if (!this.isClosed) this.retry = setTimeout(() => this.tryAgain(), RETRY_MS);
      return this.trouble;
    }
  }

  /** Together with whatever is owed. */
  private async commit(write: Write | LogLine | undefined): Promise<void> {
    const { row, checkpoint } = this.owed;
    if (typeof write === "object" && !row && !checkpoint && this.doubted.length === 0)
      return this.scribe.write(write);
    await writeFor(this.store, [this.id], async (database) => {
      const log = database.deleteFrom("log_lines").where("match_id", "=", this.id);
      if (this.doubted.length > 0) await log.where("line", "in", this.doubted).execute();
      for (const owed of [row, checkpoint]) await owed?.(database);
      if (typeof write === "object") await database.insertInto("log_lines").values(write).execute();
      else await write?.(database);
    });
  }

  private tryAgain(): void {
    this.written = this.written.then(() => this.attempt(this.update({ touched_ms: Date.now() })));
  }

  private update(columns: object): Write {
    return (database): Promise<unknown> =>
      database.updateTable("matches").set(columns).where("id", "=", this.id).execute();
  }

  private rowOf({ gathering, listing }: Keeping): Write {
    const row = {
      gathering: JSON.stringify(gathering),
      listing: JSON.stringify(listing),
      asleep: Number(gathering.asleep),
      touched_ms: Date.now(),
    };
    if (!this.plan) return this.update(row);
    const whole = { ...row, id: this.id, plan: JSON.stringify(this.plan), attempts: 0 };
    return (database): Promise<unknown> =>
      database
        .insertInto("matches")
        .values(whole)
        .onConflict((on) => on.column("id").doUpdateSet(row))
        .execute();
  }

  private async pack({ save, notes }: Checkpoint): Promise<Write> {
    const row = { match_id: this.id, line: ++this.line, notes: JSON.stringify(notes) };
    const packed = this.store.packer.run("writeSave", save);
    // A failure counts as the write's.
    await packed.catch(() => undefined);
    return async (database): Promise<void> => {
      await database
        .insertInto("checkpoints")
        .values({ ...row, file: await packed })
        .onConflict((on) => on.doNothing())
        .execute();
      await prune(database, this.id);
    };
  }
}

async function prune(database: Database, match: string): Promise<void> {
  const lines = database.selectFrom("checkpoints").select("line").where("match_id", "=", match);
  const oldest = (await lines.orderBy("line", "desc").limit(CHECKPOINTS_KEPT).execute()).at(-1)?.line ?? 0;
  for (const table of ["checkpoints", "log_lines"] as const) {
    await database.deleteFrom(table).where("match_id", "=", match).where("line", "<", oldest).execute();
  }
}
