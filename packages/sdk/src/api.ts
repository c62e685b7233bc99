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

export interface Access {
  /** The server's, if it has one. A page needs none: its cookie stands for it. */
  password?: string;
}

export function listMaps(url?: string, access?: Access): Promise<MapListing[]> {
  return call(url, "/api/maps", access);
}

export function listMatches(url?: string, access?: Access): Promise<MatchListing[]> {
  return call(url, "/api/matches", access);
}

export function describeServer(url?: string, access?: Access): Promise<ServerFacts> {
  return call(url, "/api/server", access);
}

export function createMatch(newMatch: NewMatch, url?: string, access?: Access): Promise<CreatedMatch> {
  return call(url, "/api/matches", access, "POST", newMatch);
}

/** For a page: the browser keeps the cookie that comes back. */
export async function enterPassword(password: string): Promise<void> {
  await call(undefined, "/api/password", {}, "POST", { password });
}

/** With the unlisted ones. */
export function listAllMatches(operatorKey: string, url?: string): Promise<MatchListing[]> {
  return call(url, "/api/operator/matches", { password: operatorKey });
}

export async function endMatch(id: string, operatorKey: string, url?: string): Promise<void> {
  await call(url, `/api/operator/matches/${encodeURIComponent(id)}`, { password: operatorKey }, "DELETE");
}

/** Without `url`, the server that the page came from. */
async function call<Result>(
  url: string | undefined,
  path: string,
  { password }: Access = {},
  method = "GET",
  sent?: object,
): Promise<Result> {
  const headers = new Headers(sent && { "content-type": "application/json" });
  if (password !== undefined) {
    headers.set(
      "authorization",
      `Basic ${btoa(String.fromCharCode(...new TextEncoder().encode(`:${password}`)))}`,
    );
  }
  const init = { method, headers, body: JSON.stringify(sent) };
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
