import { type NewMatch, newMatchSchema, type Problem, refuse } from "@formicary/protocol";
import type * as z from "zod";
import type { Rejection } from "../http/errors.ts";
import { malformed } from "../refusals.ts";

/** A request for a match, with its defaults filled in. */
export type MatchOrder = z.output<typeof newMatchSchema>;

/** Reads the body of `POST /api/matches`. */
export function readOrder(body: Uint8Array): MatchOrder | Rejection {
  let value: unknown;
  try {
    value = body.length > 0 ? JSON.parse(new TextDecoder().decode(body)) : {};
  } catch (error) {
    return { status: 400, refusal: refuse("bad-json", `The body is not JSON: ${(error as Error).message}`) };
  }
  const { success, data: order, error } = newMatchSchema.safeParse(value);
  if (!success) return { status: 400, refusal: malformed("bad-request", error) };
  if ([order.map, order.mapText, order.mapOfMatch].filter((source) => source !== undefined).length > 1) {
    return { status: 400, refusal: refuse("bad-request", "Give only one of map, mapText and mapOfMatch.") };
  }
  return order;
}

export function bringsMap({ map, mapText }: NewMatch): boolean {
  return mapText !== undefined || typeof map === "object";
}

export function unplayable(problems: Problem[]): Rejection {
  const [{ path, message }] = problems;
  const first = path ? `${path}: ${message}` : message;
  return { status: 400, refusal: refuse("bad-map", `The map cannot be played. ${first}`), problems };
}
