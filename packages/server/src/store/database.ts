import { join } from "node:path";
import { Kysely, type MigrationProvider, Migrator, sql } from "kysely";
import { StartError } from "../start-error.ts";
import { DATABASE_VERSION, MIGRATIONS, type Tables } from "./migrations.ts";
import { sqliteDialect } from "./sqlite-dialect.ts";
import { SQLITE } from "./statements.ts";
import { StoreError } from "./store-error.ts";

export const DATABASE_FILE = "formicary.db";

/** Flags are 0 or 1, times are milliseconds since 1970, and files are `bytea`. */
export type Database = Kysely<Tables>;

/** Takes the folder for this server alone, and brings its database up to date. Throws a `StartError`. */
export async function openDatabase(folder: string, workerFile: URL): Promise<Database> {
  const files = { database: join(folder, DATABASE_FILE), lock: join(folder, "formicary.lock") };
  const database: Database = new Kysely({ dialect: sqliteDialect(workerFile, files) });
  try {
    await refuseNewer(database, files.database);
    const provider: MigrationProvider = { getMigrations: async () => MIGRATIONS };
    const { error } = await new Migrator({ db: database, provider }).migrateToLatest();
    if (error) throw error;
    return database;
  } catch (error) {
    await database.destroy().catch(() => undefined);
    throw error instanceof StoreError ? new StartError(explain(error, folder, files.database)) : error;
  }
}

async function refuseNewer(database: Database, file: string): Promise<void> {
  const tables = await database.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === "kysely_migration")) return;
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(database);
  if (rows.every(({ name }) => Object.hasOwn(MIGRATIONS, name))) return;
  const cause = `it is in version ${rows.length} of the format, and this one reads up to version ${DATABASE_VERSION}`;
  throw new StartError(
    `The database ${file} is from a newer Formicary: ${cause}. Update Formicary, or choose another folder with --data.`,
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
