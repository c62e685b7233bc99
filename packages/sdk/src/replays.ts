import type {
  Programme,
  Reel,
  ReplayListing,
  ReplayQuery,
  Scoreboard,
  TakenOver,
  TakeOver,
} from "@formicary/protocol";
import { type Access, call, callForBytes } from "./call.ts";

/** The newest first. With a `key`, also the unlisted ones that it has pinned or uploaded. */
export function listReplays(
  query: ReplayQuery = {},
  url?: string,
  access?: Access,
): Promise<ReplayListing[]> {
  const given = Object.entries(query).filter(([, value]) => value !== undefined);
  return call(url, `/api/replays?${new URLSearchParams(given)}`, access);
}

export function describeReplay(id: string, url?: string, access?: Access): Promise<ReplayListing> {
  return call(url, pathOf(id), access);
}

/** Refused with `replay-closed` while it would show something hidden. */
export function fetchProgramme(id: string, url?: string, access?: Access): Promise<Programme> {
  return call(url, `${pathOf(id)}/programme`, access);
}

/** `place` is in the programme's `reels`. */
export function fetchReel(id: string, place: number, url?: string, access?: Access): Promise<Reel> {
  return call(url, `${pathOf(id)}/reels/${place}`, access);
}

/** For a link that downloads the file. */
export function replayFileAddress(id: string, url?: string): string {
  const path = `${pathOf(id)}/file`;
  return url ? new URL(path, url).href : path;
}

export function downloadReplay(id: string, url?: string, access?: Access): Promise<Uint8Array<ArrayBuffer>> {
  return callForBytes(url, replayFileAddress(id), access);
}

/** It needs a `key`, which then owns it. */
export function uploadReplay(file: Uint8Array, url?: string, access?: Access): Promise<ReplayListing> {
  return call(url, "/api/replays", access, "POST", file);
}

/** Keeps it from being evicted, or with `false` takes this `key`'s pin off. */
export function pinReplay(
  id: string,
  pinned: boolean,
  url?: string,
  access?: Access,
): Promise<ReplayListing> {
  return call(url, `${pathOf(id)}/pin`, access, pinned ? "PUT" : "DELETE");
}

export async function deleteReplay(id: string, url?: string, access?: Access): Promise<void> {
  await call(url, pathOf(id), access, "DELETE");
}

/** Starts a new match from a moment of the replay. */
export function takeOverReplay(
  id: string,
  from: TakeOver,
  url?: string,
  access?: Access,
): Promise<TakenOver> {
  return call(url, `${pathOf(id)}/take-over`, access, "POST", from);
}

/** One for each shipped map that has an end. */
export function listScores(url?: string, access?: Access): Promise<Scoreboard[]> {
  return call(url, "/api/scores", access);
}

function pathOf(id: string): string {
  return `/api/replays/${encodeURIComponent(id)}`;
}
