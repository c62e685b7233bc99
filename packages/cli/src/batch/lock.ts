import { join } from "node:path";
import Database from "libsql";
import { BadInput } from "../bad-input.ts";

/** Collecting one as garbage would let go of it. */
const held: Database.Database[] = [];

/**
 * Takes a folder for this process alone. The lock is SQLite's, as on a server's data folder: the system lets go of it
 * however the process ends, so none is ever left behind.
 */
export function lockFolder(folder: string): void {
  try {
    const lock = new Database(join(folder, ".formicary-lock"));
    lock.exec("pragma journal_mode = off; begin exclusive");
    held.push(lock);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause =
      code === "SQLITE_BUSY" ? "Another batch is using this folder" : `It cannot be locked: ${message}`;
    throw new BadInput(`${folder}: error: ${cause}. Choose another with --out.`);
  }
}
