import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type Kysely, sql } from "kysely";
import { StartError } from "../start-error.ts";
import { type AnyDatabase, copyRows, countRows } from "./copy-rows.ts";
import {
  DATABASE_FILE,
  type Database,
  migrationsOf,
  openDatabase,
  openPostgres,
  placeOf,
} from "./database.ts";
import { MIGRATIONS, type Tables } from "./migrations.ts";
import { StoreError } from "./store-error.ts";

type RowCounts = Record<keyof Tables, number>;

/** Each after those that it refers to. The type sees that none is left out. */
const NO_ROWS: RowCounts = {
  matches: 0,
  checkpoints: 0,
  log_lines: 0,
  saves: 0,
  seat_codes: 0,
  replays: 0,
  replay_setups: 0,
  replay_parts: 0,
  replay_pins: 0,
  scores: 0,
  maps: 0,
  leases: 0,
  agreements: 0,
};
const TABLES = Object.keys(NO_ROWS) as (keyof Tables)[];

/** Copies a data folder into an empty PostgreSQL database: all of it, or nothing. Throws a `StartError`. */
export async function copyData(folder: string, url: string, sqliteWorkerFile: URL): Promise<RowCounts> {
  const noDatabase = new StartError(
    `There is no Formicary database in ${folder}. Give --data the folder that a server kept its ${DATABASE_FILE} in.`,
  );
  if (!existsSync(join(folder, DATABASE_FILE))) throw noDatabase;
  const source = await openDatabase(folder, sqliteWorkerFile, { migrates: false });
  let target: Database | undefined;
  try {
    const had = await migrationsOf(source);
    if (had.length === 0) throw noDatabase;
    const salt = await saltOf(folder);
    target = await openPostgres(url, true);
    return await copyUpToDate(source, had, target, salt, placeOf(url));
  } catch (error) {
    if (!(error instanceof StoreError)) throw error;
    throw new StartError(`The copy broke off: ${error.message}. Put that right, and run it again.`);
  } finally {
    await Promise.all([source.destroy(), target?.destroy()]);
  }
}

/** The source is migrated in a transaction that is undone, so the version that wrote it can still open it. */
async function copyUpToDate(
  source: Database,
  had: string[],
  target: Database,
  salt: string,
  place: string,
): Promise<RowCounts> {
  const reading = await source.startTransaction().execute();
  try {
    for (const [name, { up }] of Object.entries(MIGRATIONS)) if (!had.includes(name)) await up(reading);
    return await target.transaction().execute(async (writing) => {
      // It waits for the source's disk, and nobody else is there to be held up.
      await sql`set local idle_in_transaction_session_timeout = 0`.execute(writing);
      const counts = await copyTables(untyped(reading), untyped(writing), place);
      if (salt !== "")
        await writing.insertInto("agreements").values({ name: "cookie-salt", value: salt }).execute();
      return counts;
    });
  } finally {
    await reading.rollback().execute();
  }
}

async function copyTables(source: AnyDatabase, target: AnyDatabase, place: string): Promise<RowCounts> {
  for (const table of TABLES) {
    if ((await countRows(target, table)) === 0) continue;
    throw new StartError(
      `The database ${place} is not empty: it has rows in ${table}. Give --database a new one, on which no server has run.`,
    );
  }
  const counts = { ...NO_ROWS };
  for (const table of TABLES) {
    await copyRows(source, target, table);
    const [wanted, arrived] = [await countRows(source, table), await countRows(target, table)];
    if (arrived !== wanted)
      throw new StartError(
        `${arrived} of the ${wanted} rows of ${table} arrived, so the copy has been undone.`,
      );
    counts[table] = arrived;
  }
  return counts;
}

/** Empty if the server never had a password. */
function saltOf(folder: string): Promise<string> {
  const path = join(folder, "cookie-salt");
  return readFile(path, "utf8").catch(({ code }: NodeJS.ErrnoException) => {
    if (code === "ENOENT") return "";
    throw new StartError(`The file ${path} cannot be read (${code}). Put that right, or remove it.`);
  });
}

function untyped(database: Kysely<Tables>): AnyDatabase {
  return database as unknown as AnyDatabase;
}
