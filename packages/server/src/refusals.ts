import { type Answer, type Refusal, refuse } from "@formicary/protocol";
import type { ZodError } from "zod";

export const NO_SUCH_MATCH = refuse("no-such-match", "There is no such match. It may be over.");
export const NOT_JOINED = refuse("not-joined", "Join a match first.");
export const NOT_HOST = refuse("not-host", "Only the host can do that.");
export const MATCH_OVER = refuse("match-over", "The match is over.");
export const IN_LOBBY = refuse("in-lobby", "The match has not started yet.");
export const MATCH_FAILED = refuse("match-failed", "The match stopped because of a fault in the server.");
export const SHUTTING_DOWN = refuse("shutting-down", "The server is shutting down.");
export const PUT_AWAY = refuse("put-away", "The match was asleep, and waits in the database.");
export const MOVED = refuse("moved", "The match is moving to another thread.");
export const SERVER_ERROR = refuse("server-error", "The server failed. Its log says why.");

/** A message may quote what was sent, which can be of any length. */
const LONGEST_MESSAGE = 300;

export function refused(refusal: Refusal): Answer<never> {
  return { ok: false, refusal };
}

/** Whether a match that leaves its thread for this reason stays in the database, to go on later. */
export function goesOnAfter({ code }: Refusal): boolean {
  return code === SHUTTING_DOWN.code || code === PUT_AWAY.code || code === MOVED.code;
}

export function answerTo(refusal: Refusal | undefined): Answer {
  return refusal ? refused(refusal) : { ok: true };
}

/** Names the first field that is wrong, and why. */
export function malformed(code: string, { issues: [{ path, message }] }: ZodError): Refusal {
  const text = path.length > 0 ? `${path.join(".")}: ${message}` : message;
  return refuse(code, text.slice(0, LONGEST_MESSAGE));
}
