import { type Refusal, refuse } from "@formicary/protocol";
import { type Failure, SQLITE } from "./statements.ts";

const CAUSES: [number[], string][] = [
  [[SQLITE.full], "the disk is full"],
  [[SQLITE.ioError], "the disk is full or failing"],
  [[SQLITE.readOnly, SQLITE.cantOpen, SQLITE.perm], "it cannot be written to"],
  [[SQLITE.corrupt, SQLITE.notADatabase], "the database is damaged"],
  [[SQLITE.busy, SQLITE.locked], "another program has the database locked"],
];

/** A statement that the database did not carry out. */
export class StoreError extends Error {
  readonly code: number;
  /** In words for a person. None if the statement was at fault, and not the disk. */
  readonly trouble?: string;

  constructor({ code, message }: Failure) {
    super(message);
    this.code = code;
    this.trouble = CAUSES.find(([codes]) => codes.includes(code))?.[1];
  }
}

/** What to tell someone whose request needed the disk. */
export function notStored(error: unknown): Refusal {
  const cause = (error instanceof StoreError && error.trouble) || "its database failed";
  return refuse("not-stored", `The server cannot store anything just now: ${cause}.`);
}
