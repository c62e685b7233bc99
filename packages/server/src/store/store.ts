import { type Database, openDatabase, openPostgres } from "./database.ts";
import { Packer } from "./packer.ts";

/** Throws `Fenced` unless this server may write for all the matches, and keeps that so until the transaction ends. */
export type Fence = (transaction: Database, matches: string[]) => Promise<void>;

/** Another node has taken the match over. */
export class Fenced extends Error {}

/** What everything that stores is given. */
export interface Store {
  /** Transactions take turns: inside one, use only the transaction, and wait for nothing else. */
  database: Database;
  packer: Packer;
  /** Only on a cluster's tick node. */
  fence?: Fence;
  close(): Promise<void>;
}

export interface StoreSettings {
  dataFolder: string;
  /** A PostgreSQL URL. Without one, the database is a file in the folder. */
  databaseUrl?: string;
  redisUrl?: string;
  /** The built `maps/worker.ts`. The store's workers are beside it. */
  mapWorkerFile: URL;
}

/** Throws a `StartError`. */
export async function openStore(settings: StoreSettings): Promise<Store> {
  const { dataFolder, databaseUrl, redisUrl, mapWorkerFile } = settings;
  const database = await (databaseUrl
    ? openPostgres(databaseUrl, redisUrl === undefined)
    : openDatabase(dataFolder, new URL("sqlite-worker.js", mapWorkerFile)));
  const packer = new Packer(new URL("packing-worker.js", mapWorkerFile));

  async function close(): Promise<void> {
    await Promise.all([packer.close(), database.destroy()]);
  }
  return { database, packer, close };
}

/** A transaction on rows that only these matches' owner writes, which therefore need not wait its turn. */
export function writeFor(
  { database, fence }: Store,
  matches: string[],
  write: (transaction: Database) => Promise<unknown>,
): Promise<unknown> {
  return database
    .transaction()
    .setIsolationLevel("read committed")
    .execute(async (transaction) => {
      await fence?.(transaction, matches);
      return write(transaction);
    });
}
