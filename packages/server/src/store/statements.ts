// All that passes between the main thread and the one that holds the database.

/** All that libsql can bind. Anything else aborts the process. */
export type Value = string | number | null | Uint8Array;

/** PostgreSQL's text cannot hold a NUL, and libsql cuts text short at one. */
export function storable(text: string): string {
  return text.replaceAll("\0", "\uFFFD");
}

export type Statement = { sql: string; values: Value[] } | "close";

export const SQLITE = {
  perm: 3,
  busy: 5,
  locked: 6,
  readOnly: 8,
  ioError: 10,
  corrupt: 11,
  full: 13,
  cantOpen: 14,
  notADatabase: 26,
};

export interface Failure {
  /** SQLite's primary result code, or 0 if it did not come from SQLite. */
  code: number;
  message: string;
}

/** One for the opening, and then one for each statement, in order. */
export type Result = { rows: unknown[]; changes?: number } | { failure: Failure };

export interface DatabaseFiles {
  database: string;
  lock: string;
}
