import { type Database, openDatabase } from "./database.ts";
import { Packer } from "./packer.ts";

/** What everything that stores is given. */
export interface Store {
  /** It has one connection: inside a transaction, use only the transaction, and wait for nothing else. */
  database: Database;
  packer: Packer;
  close(): Promise<void>;
}

/** The store's own workers are built beside `builtWorker`. Throws a `StartError`. */
export async function openStore(folder: string, builtWorker: URL): Promise<Store> {
  const database = await openDatabase(folder, new URL("sqlite-worker.js", builtWorker));
  const packer = new Packer(new URL("packing-worker.js", builtWorker));
  async function close(): Promise<void> {
    await Promise.all([packer.close(), database.destroy()]);
  }
  return { database, packer, close };
}
