import { join } from "node:path";
import { type Dialect, Kysely, type MigrationProvider, Migrator, sql } from "kysely";
import { StartError } from "../start-error.ts";
import { DATABASE_VERSION, MIGRATIONS, type Tables } from "./migrations.ts";
import { sqliteDialect } from "./sqlite-dialect.ts";
import { SQLITE } from "./statements.ts";
import { StoreError, TAKEN } from "./store-error.ts";

export const DATABASE_FILE = "formicary.db";

/** Flags are 0 or 1, times are milliseconds since 1970, and files are `bytea`. */
export type Database = Kysely<Tables>;

/** Takes the folder for this server alone, and brings its database up to date. Throws a `StartError`. */
export async function openDatabase(
  folder: string,
  workerFile: URL,
  { migrates = true }: { migrates?: boolean } = {},
): Promise<Database> {
  const files = { database: join(folder, DATABASE_FILE), lock: join(folder, "formicary.lock") };
  const advice = "choose another folder with --data";
  return open(sqliteDialect(workerFile, files), files.database, advice, migrates).catch((error) => {
    throw error instanceof StoreError ? new StartError(explain(error, folder, files.database)) : error;
  });
}

/** Unless this server is to be `alone` in it, it is a cluster's. Throws a `StartError`. */
export async function openPostgres(url: string, alone: boolean): Promise<Database> {
  const { postgresDialect } = await import("./postgres-dialect.ts");
  // A password with a bare / ? or # can pass for a port and a path, which messages would quote.
  const { pathname, search, hash } = new URL(url);
  if (`${pathname}${search.split("=")[0]}${hash}`.includes("@"))
    throw new StartError("--database has an @ after its host. Percent-encode any / # or ? in the password.");
  const name = placeOf(url);
  return open(postgresDialect(url, alone), name, "choose another with --database").catch((error) => {
    if (!(error instanceof StoreError)) throw error;
    throw new StartError(
      error.code === TAKEN
        ? `Another server is using the database ${name}. Stop it: only a cluster's nodes, all with --redis, can share one.`
        : `The database ${name} cannot be used: ${error.message}. Put that right, or check --database.`,
    );
  });
}

/** A URL without its password. */
export function placeOf(url: string): string {
  const { host, pathname } = new URL(url);
  return `at ${host}${pathname}`;
}

async function open(dialect: Dialect, name: string, advice: string, migrates = true): Promise<Database> {
  const database: Database = new Kysely({ dialect });
  try {
    await refuseNewer(database, name, advice);
    if (!migrates) return database;
    const provider: MigrationProvider = { getMigrations: async () => MIGRATIONS };
    const { error } = await new Migrator({ db: database, provider }).migrateToLatest();
    if (error) throw error;
    return database;
  } catch (error) {
    await database.destroy().catch(() => undefined);
    throw error;
  }
}

/** The names of the migrations that it has had. */
export async function migrationsOf(database: Database): Promise<string[]> {
  const tables = await database.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === "kysely_migration")) return [];
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(database);
  return rows.map(({ name }) => name);
}

async function refuseNewer(database: Database, name: string, advice: string): Promise<void> {
  const had = await migrationsOf(database);
  if (had.every((name) => Object.hasOwn(MIGRATIONS, name))) return;
  const cause = `it is in version ${had.length} of the format, and this one reads up to version ${DATABASE_VERSION}`;
  throw new StartError(
    `The database ${name} is from a newer Formicary: ${cause}. Update Formicary, or ${advice}.`,
  );
}

function explain({ code, trouble, message }: StoreError, folder: string, file: string): string {
  if (code === SQLITE.busy) {
    return `Another server is using the data folder ${folder}. Stop it, or choose another folder with --data.`;
  }
  if (code === SQLITE.corrupt || code === SQLITE.notADatabase) {
    return `The database ${file} is damaged or cut short, and has been left as it is. Put a backup in its place, or move it away to start afresh.`;
  }
  return `The database ${file} cannot be used: ${trouble ?? message}. Put that right, or choose another folder with --data.`;
}
