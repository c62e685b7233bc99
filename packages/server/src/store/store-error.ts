import { type Refusal, refuse } from "@formicary/protocol";
import type { Failure } from "./statements.ts";

const CAUSES: [RegExp, string][] = [
  [/^SQLITE_FULL/, "the disk is full"],
  [/^SQLITE_IOERR/, "the disk is full or failing"],
  [/^SQLITE_(READONLY|CANTOPEN|PERM)/, "it cannot be written to"],
  [/^SQLITE_(CORRUPT|NOTADB)/, "the database is damaged"],
  [/^SQLITE_(BUSY|LOCKED)/, "another program has the database locked"],
];

/** A statement that the database did not carry out. */
export class StoreError extends Error {
  readonly code: string;
  /** In words for a person. None if the statement was at fault, and not the disk. */
  readonly trouble?: string;

  constructor({ code, message }: Failure) {
    super(message);
    this.code = code;
    this.trouble = CAUSES.find(([pattern]) => pattern.test(code))?.[1];
  }
}

/** What to tell someone whose request needed the disk. */
export function notStored(error: unknown): Refusal {
  const cause = (error instanceof StoreError && error.trouble) || "its database failed";
  return refuse("not-stored", `The server cannot store anything just now: ${cause}. Try again later.`);
}
