import Database from "libsql";

/** Collecting one as garbage would let go of it. */
const held: Database.Database[] = [];

/**
 * Takes a file for this process alone, or gives false if another has it. The lock is SQLite's, as on a server's data
 * folder: the system lets go of it however the process ends, so none is ever left behind.
 */
export function lock(path: string): boolean {
  const file = new Database(path);
  try {
    file.exec("pragma journal_mode = off; begin exclusive");
  } catch (error) {
    if ((error as { code?: string }).code === "SQLITE_BUSY") return false;
    throw error;
  }
  held.push(file);
  return true;
}
