import { randomBytes } from "node:crypto";

/** An unlisted replay is as private as its id is hard to guess. */
export function newReplayId(): string {
  return randomBytes(10).toString("hex");
}
