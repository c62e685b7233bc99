import { saveOf } from "@formicary/archive";
import type { Checkpoint } from "../recovery/keeping.ts";
import type { Debtor } from "./arrears.ts";
import { NEVER } from "./clock.ts";
import { gatheringOf, seriesOf } from "./gathering.ts";
import { listingOf } from "./roster.ts";
import type { Play, Surroundings, Table } from "./table.ts";

const NOTE_EVERY_MS = 1000;
/** This bounds how long one match takes to recover. */
const CHECKPOINT_AFTER_WORK_MS = 3000;
/** A checkpoint ends a passage of the recording, and at a full minute it would often end one just begun. */
const CHECKPOINT_AFTER_MS = 59_000;
/** A recovery that was slower than this must not be left to be done again. */
const QUICK_RECOVERY_MS = 1000;

/** Decides when a match's people, its tick and its whole state are sent to be stored. */
export class Journal implements Debtor {
  private kept = { changes: -1, gathering: "", asleep: false };
  private noted = { tick: 0, atMs: 0 };
  private waitMs = CHECKPOINT_AFTER_MS;
  private isCalledIn = false;
  private isClosed = false;
  private last?: { tick: number; batches: number; workMs: number; atMs: number; recording?: string };

  constructor(
    private readonly table: Table,
    private readonly surroundings: Surroundings,
    private readonly wake: () => void,
  ) {}

  callIn(): void {
    this.isCalledIn = true;
    this.wake();
  }

  /** Among many, a recovered match leaves its checkpoint for later, since the others are still waiting to load. */
  resume({ save, notes }: Checkpoint, tookMs: number): void {
    const { plan, rulesChanged } = this.table;
    if (plan.staggerMs === undefined || rulesChanged || tookMs > QUICK_RECOVERY_MS) return;
    const atMs = this.surroundings.clock.now();
    this.waitMs = plan.staggerMs;
    // Its log may hold batches that the checkpoint lacks.
    this.last = { tick: save.tick, batches: -1, workMs: 0, atMs, recording: notes.bookmark?.id };
  }

  /** Stores whatever is due. Gives the time at which to call again. */
  keep(asleep: boolean, closing = false): number {
    const { table, kept } = this;
    const { clock, notify, arrears } = this.surroundings;
    const { play, changes } = table;
    if (this.isClosed) return NEVER;
    arrears?.note(this, this.owedMs);
    if (table.ended) return NEVER;
    const isDue = play && this.checkpointAt(play, closing || asleep) <= clock.now();
    if (isDue || kept.changes !== changes || kept.asleep !== asleep) {
      const gathering = gatheringOf(table, asleep);
      this.kept = { changes, gathering: JSON.stringify(gathering), asleep };
      if (isDue || kept.gathering !== this.kept.gathering) {
        const keeping = {
          gathering: { ...gathering, enrolled: table.attendance.visitors.enrolled },
          listing: listingOf(table),
          checkpoint: isDue ? this.checkpoint(play) : undefined,
        };
        notify({ type: "keep", keeping });
      }
    }
    return play ? Math.min(this.noteTick(), this.checkpointAt(play, false)) : NEVER;
  }

  close(): void {
    this.isClosed = true;
    this.surroundings.arrears?.forget(this);
  }

  private get owedMs(): number {
    const { table, last, isCalledIn } = this;
    return table.play && last && !table.ended && !isCalledIn ? table.play.runner.workMs - last.workMs : 0;
  }

  private checkpointAt({ match, runner, footage }: Play, isUrgent: boolean): number {
    const { last } = this;
    // A batch that is in the log and not yet in the state would be lost between the two.
    if (runner.isLogging) return NEVER;
    // Starting to record is not in the log.
    if (!last || last.recording !== footage.facts?.id) return 0;
    if (last.tick === match.tick && last.batches === runner.batches) return NEVER;
    const hasWorkedLong = this.isCalledIn || this.owedMs >= CHECKPOINT_AFTER_WORK_MS;
    return isUrgent || hasWorkedLong ? 0 : last.atMs + this.waitMs;
  }

  private checkpoint({ match, setup, runner: { batches, workMs }, footage }: Play): Checkpoint {
    const { table } = this;
    this.waitMs = this.last ? CHECKPOINT_AFTER_MS : (table.plan.staggerMs ?? CHECKPOINT_AFTER_MS);
    this.isCalledIn = false;
    this.noted = { tick: match.tick, atMs: this.surroundings.clock.now() };
    this.last = { ...this.noted, batches, workMs, recording: footage.facts?.id };
    const notes = { series: seriesOf(table), conduct: table.standing.conduct, bookmark: footage.bookmark() };
    return { save: saveOf(match, setup), notes };
  }

  private noteTick(): number {
    const { clock, notify } = this.surroundings;
    const [{ tick }, now] = [this.table, clock.now()];
    if (tick === this.noted.tick) return NEVER;
    if (now < this.noted.atMs + NOTE_EVERY_MS) return this.noted.atMs + NOTE_EVERY_MS;
    this.noted = { tick, atMs: now };
    notify({ type: "log", batch: { tick, commands: [] } });
    return NEVER;
  }
}
