import type { CreatedMatch, MapListing, MatchListing, NewMatch, ServerFacts } from "@formicary/protocol";
import { type Access, call } from "./call.ts";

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
