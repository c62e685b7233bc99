import type { Database } from "../store/database.ts";
import { type Store, writeFor } from "../store/store.ts";
import { StoreError } from "../store/store-error.ts";

/** Well within the values that one statement can bind. */
const MOST_AT_ONCE = 1000;

export interface LogLine {
  match_id: string;
  line: number;
  batch: string;
}

interface Waiting {
  line: LogLine;
  resolve(): void;
  reject(error: unknown): void;
}

/** Writes every match's log. The lines that come during one flush to the disk share the next. */
export class Scribe {
  private readonly waiting: Waiting[] = [];
  private isWriting = false;

  constructor(private readonly store: Store) {}

  /** Resolves once the line is on the disk. */
  write(line: LogLine): Promise<void> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ line, resolve, reject });
      if (!this.isWriting) this.writeAll();
    });
  }

  private async writeAll(): Promise<void> {
    this.isWriting = true;
    while (this.waiting.length > 0) await this.insert(this.waiting.splice(0, MOST_AT_ONCE));
    this.isWriting = false;
  }

  private async insert(group: Waiting[]): Promise<void> {
    try {
      const lines = group.map(({ line }) => line);
      const insert = (database: Database): Promise<unknown> =>
        database.insertInto("log_lines").values(lines).execute();
      const { store } = this;
      await (store.fence
        ? writeFor(
            store,
            lines.map(({ match_id }) => match_id),
            insert,
          )
        : insert(store.database));
      for (const { resolve } of group) resolve();
    } catch (error) {
      // The fault may be in one match's line alone.
      const isShared = group.length === 1 || (error instanceof StoreError && error.isAway);
      for (const each of group) await (isShared ? each.reject(error) : this.insert([each]));
    }
  }
}
