import { saveOf } from "@formicary/archive";
import type { Notice } from "../messages.ts";
import type { Checkpoint } from "../recovery/keeping.ts";
import { type Clock, NEVER } from "./clock.ts";
import { gatheringOf, seriesOf } from "./gathering.ts";
import { listingOf } from "./roster.ts";
import type { Play, Table } from "./table.ts";

const NOTE_EVERY_MS = 1000;
/** This bounds how long a recovery takes. */
const CHECKPOINT_AFTER_WORK_MS = 3000;
/** A checkpoint ends a passage of the recording, and at a full minute it would often end one just begun. */
const CHECKPOINT_AFTER_MS = 59_000;

/** Decides when a match's people, its tick and its whole state are sent to be stored. */
export class Journal {
  private kept = { changes: -1, gathering: "", asleep: false };
  private noted = { tick: 0, atMs: 0 };
  private waitMs = CHECKPOINT_AFTER_MS;
  private last?: { tick: number; batches: number; workMs: number; atMs: number; recording?: string };

  constructor(
    private readonly table: Table,
    private readonly clock: Clock,
    private readonly notify: (notice: Notice) => void,
  ) {}

  /** Stores whatever is due. Gives the time at which to call again. */
  keep(asleep: boolean, closing = false): number {
    const { table, kept } = this;
    const { play, changes } = table;
    if (table.ended) return NEVER;
    const isDue = play && this.checkpointAt(play, closing || asleep) <= this.clock.now();
    if (isDue || kept.changes !== changes || kept.asleep !== asleep) {
      const gathering = gatheringOf(table, asleep);
      this.kept = { changes, gathering: JSON.stringify(gathering), asleep };
      if (isDue || kept.gathering !== this.kept.gathering) {
        const keeping = {
          gathering: { ...gathering, enrolled: table.attendance.visitors.enrolled },
          listing: listingOf(table),
          checkpoint: isDue ? this.checkpoint(play) : undefined,
        };
        this.notify({ type: "keep", keeping });
      }
    }
    return play ? Math.min(this.noteTick(), this.checkpointAt(play, false)) : NEVER;
  }

  private checkpointAt({ match, runner, footage }: Play, isUrgent: boolean): number {
    const { last } = this;
    // A batch that is in the log and not yet in the state would be lost between the two.
    if (runner.isLogging) return NEVER;
    // Starting to record is not in the log.
    if (!last || last.recording !== footage.facts?.id) return 0;
    if (last.tick === match.tick && last.batches === runner.batches) return NEVER;
    const hasWorkedLong = runner.workMs - last.workMs >= CHECKPOINT_AFTER_WORK_MS;
    return isUrgent || hasWorkedLong ? 0 : last.atMs + this.waitMs;
  }

  private checkpoint({ match, setup, runner: { batches, workMs }, footage }: Play): Checkpoint {
    const { table } = this;
    this.waitMs = this.last ? CHECKPOINT_AFTER_MS : (table.plan.staggerMs ?? CHECKPOINT_AFTER_MS);
    this.noted = { tick: match.tick, atMs: this.clock.now() };
    this.last = { ...this.noted, batches, workMs, recording: footage.facts?.id };
    const notes = { series: seriesOf(table), conduct: table.standing.conduct, bookmark: footage.bookmark() };
    return { save: saveOf(match, setup), notes };
  }

  private noteTick(): number {
    const [{ tick }, now] = [this.table, this.clock.now()];
    if (tick === this.noted.tick) return NEVER;
    if (now < this.noted.atMs + NOTE_EVERY_MS) return this.noted.atMs + NOTE_EVERY_MS;
    this.noted = { tick, atMs: now };
    this.notify({ type: "log", batch: { tick, commands: [] } });
    return NEVER;
  }
}
