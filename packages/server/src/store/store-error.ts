import { type Refusal, refuse } from "@formicary/protocol";
import { SQLITE } from "./statements.ts";

/** Codes of our own: PostgreSQL does not answer, or it belongs to another server. */
export const [AWAY, TAKEN] = ["away", "taken"];

/** By SQLite's numbers and PostgreSQL's codes. */
const CAUSES: [StoreError["code"][], string][] = [
  [[AWAY], "its database cannot be reached"],
  [[TAKEN], "another server has its database"],
  [[SQLITE.full, "53100"], "the disk is full"],
  [[SQLITE.ioError, "58030"], "the disk is full or failing"],
  [[SQLITE.readOnly, SQLITE.cantOpen, SQLITE.perm, "25006", "42501"], "it cannot be written to"],
  [[SQLITE.corrupt, SQLITE.notADatabase], "the database is damaged"],
  [[SQLITE.busy, SQLITE.locked, "40P01", "55P03"], "another program has the database locked"],
];

/** A statement that the database did not carry out. */
export class StoreError extends Error {
  readonly code: number | string;
  /** In words for a person. None if the statement was at fault, and not the disk. */
  readonly trouble?: string;

  constructor({ code, message }: Pick<StoreError, "code" | "message">) {
    super(message);
    this.code = code;
    this.trouble = CAUSES.find(([codes]) => codes.includes(code))?.[1];
  }

  /** The statement may or may not have been carried out, and the database may well be back soon. */
  get isAway(): boolean {
    return this.code === AWAY || this.code === TAKEN;
  }
}

/** What to tell someone whose request needed the disk. */
export function notStored(error: unknown): Refusal {
  const cause = (error instanceof StoreError && error.trouble) || "its database failed";
  return refuse("not-stored", `The server cannot store anything just now: ${cause}.`);
}
