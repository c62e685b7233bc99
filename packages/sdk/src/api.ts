import {
  type CreatedMatch,
  type HttpError,
  type MapListing,
  type MatchListing,
  type NewMatch,
  refuse,
  type ServerFacts,
} from "@formicary/protocol";
import { RefusedError, unreachable } from "./refused-error.ts";

export function listMaps(url?: string): Promise<MapListing[]> {
  return call(url, "/api/maps");
}

export function listMatches(url?: string): Promise<MatchListing[]> {
  return call(url, "/api/matches");
}

export function describeServer(url?: string): Promise<ServerFacts> {
  return call(url, "/api/server");
}

export function createMatch(newMatch: NewMatch, url?: string): Promise<CreatedMatch> {
  return call(url, "/api/matches", {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(newMatch),
  });
}

/** Without `url`, the server that the page came from. */
async function call<Result>(url: string | undefined, path: string, init?: RequestInit): Promise<Result> {
  const response = await fetch(url ? new URL(path, url) : path, init).catch(() => {
    throw unreachable(url);
  });
  const body: unknown = await response.json().catch(() => undefined);
  if (response.ok && body !== undefined) return body as Result;
  const error = (body as Partial<HttpError> | undefined)?.error;
  if (error?.code) throw new RefusedError(refuse(error.code, error.message), error.problems);
  throw new RefusedError(
    refuse("bad-answer", `The answer (status ${response.status}) did not come from a Formicary server.`),
  );
}
