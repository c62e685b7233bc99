// The thread that holds the database, so that no other waits for the disk. It is always loaded built.
import { parentPort, workerData } from "node:worker_threads";
import Database from "libsql";
import { type DatabaseFiles, type Result, SQLITE, type Statement, type Value } from "./statements.ts";

const port = parentPort;
if (!port) throw new Error("sqlite-worker.js is started by `formicary serve`, and not by itself");
const files: DatabaseFiles = workerData;
let lock: Database.Database;
let database: Database.Database;

function open(): Result {
  // The system lets go of this however the process ends, so a lock is never left behind.
  lock = new Database(files.lock);
  lock.exec("pragma journal_mode = off; begin exclusive");
  database = new Database(files.database);
  // Before anything is written, so that a damaged file stays as it was found.
  const [verdict] = database.prepare("pragma quick_check(1)").raw().all([]) as string[][];
  if (verdict[0] !== "ok") return { failure: { code: SQLITE.corrupt, message: verdict[0] } };
  database.exec(`
    pragma auto_vacuum = full;
    pragma journal_mode = wal;
    pragma journal_size_limit = 8388608;
    pragma synchronous = full;
    pragma foreign_keys = on;
    pragma busy_timeout = 2000`);
  return { rows: [] };
}

function run(sql: string, values: Value[]): Result {
  // After some failures SQLite has rolled back already, and saying so would hide the cause.
  if (sql === "rollback" && !database.inTransaction) return { rows: [] };
  const statement = database.prepare(sql);
  const bound = values.map((value) =>
    value instanceof Uint8Array ? Buffer.from(value.buffer, value.byteOffset, value.length) : value,
  );
  if (statement.columns().length === 0) return { rows: [], changes: statement.run(bound).changes };
  const rows = statement.all(bound) as Record<string, unknown>[];
  for (const row of rows) {
    for (const [name, value] of Object.entries(row)) {
      if (value instanceof ArrayBuffer) row[name] = new Uint8Array(value);
    }
  }
  return { rows };
}

function close(): Result {
  try {
    database?.exec("pragma wal_checkpoint(truncate)");
  } finally {
    database?.close();
    lock?.close();
  }
  return { rows: [] };
}

function attempt(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    // By number, since libsql has no name for some extended codes.
    const { rawCode = 0, message } = error as Error & { rawCode?: number };
    return { failure: { code: rawCode & 0xff, message } };
  }
}

port.postMessage(attempt(open));
port.on("message", (statement: Statement) => {
  port.postMessage(attempt(() => (statement === "close" ? close() : run(statement.sql, statement.values))));
});
