// All that passes between the main thread and the one that holds the database.

/** All that libsql can bind. Anything else aborts the process. */
export type Value = string | number | null | Uint8Array;

export type Statement = { sql: string; values: Value[] } | "close";

export interface Failure {
  /** SQLite's name for it, such as `SQLITE_FULL`. */
  code: string;
  message: string;
}

/** One for the opening, and then one for each statement, in order. */
export type Result = { rows: unknown[]; changes?: number } | { failure: Failure };

export interface DatabaseFiles {
  database: string;
  lock: string;
}
