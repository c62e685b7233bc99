import { LIMITS } from "@formicary/protocol";

export interface Limit {
  flag: string;
  standard: number;
  /** As `--help` gives it. */
  meaning: string;
  least?: number;
  most?: number;
}

const KB = 1024;
const MB = 1024 * KB;

/** Rates by the second are counted over this long, so that a burst after a stall gets through. */
export const BURST_SECONDS = 5;

/** What strangers may ask of a server. The flags, the defaults and `GET /api/server` all follow from this. */
export const LIMIT_TABLE = {
  messageBytes: {
    flag: "max-message-bytes",
    standard: 64 * KB,
    least: KB,
    most: 16 * MB,
    meaning: "bytes in a message from a socket",
  },
  commandRate: { flag: "max-command-rate", standard: 60, meaning: "commands a second from a socket" },
  chatRate: { flag: "max-chat-rate", standard: 5, meaning: "chat lines and pings a second from a socket" },
  watchRate: {
    flag: "max-watch-rate",
    standard: 20,
    meaning: "watches and refreshes a second from a socket",
  },
  requestRate: { flag: "max-request-rate", standard: 60, meaning: "other requests a second from a socket" },
  queueBytes: {
    flag: "max-queue-bytes",
    standard: MB,
    least: KB,
    meaning: "bytes waiting to go to a socket, besides one keyframe",
  },
  joinSeconds: {
    flag: "max-join-seconds",
    standard: 30,
    most: 86_400,
    meaning: "seconds that a socket may stay without joining a match",
  },
  connections: { flag: "max-connections", standard: 1000, meaning: "sockets in all" },
  addressConnections: { flag: "max-address-connections", standard: 64, meaning: "sockets from an address" },
  connectRate: { flag: "max-connect-rate", standard: 300, meaning: "new sockets a minute from an address" },
  httpRate: { flag: "max-http-rate", standard: 100, meaning: "API requests a second from an address" },
  guesses: { flag: "max-guesses", standard: 10, meaning: "wrong passwords in 5 minutes from an address" },
  mostMatches: { flag: "max-matches", standard: 128, least: 0, meaning: "matches besides the home match" },
  allAnts: { flag: "max-ants", standard: 250_000, meaning: "ants in all matches besides the home match" },
  storedMatches: {
    flag: "max-stored-matches",
    standard: 1000,
    meaning: "unfinished matches, with the sleeping ones",
  },
  mostPeople: { flag: "max-people", standard: 100, meaning: "people at a match" },
  creations: { flag: "max-creations", standard: 20, meaning: "new matches in 5 minutes from an address" },
  uploads: { flag: "max-uploads", standard: 30, meaning: "uploaded maps a minute from an address" },
  saveRate: { flag: "max-save-rate", standard: 30, meaning: "new saves and codes a minute from an address" },
  saveBytes: { flag: "max-save-bytes", standard: 16 * MB, least: KB, meaning: "bytes in an uploaded save" },
  unpackedBytes: {
    flag: "max-save-unpacked-bytes",
    standard: 64 * MB,
    least: KB,
    most: 1024 * MB,
    meaning: "bytes that a part of an uploaded save unpacks to",
  },
  uploadSeconds: {
    flag: "max-save-seconds",
    standard: 20,
    most: 86_400,
    meaning: "seconds to read and check an uploaded save",
  },
  ownerSaves: { flag: "max-owner-saves", standard: 100, meaning: "saves for one owner" },
  ownerSaveBytes: {
    flag: "max-owner-save-bytes",
    standard: 64 * MB,
    meaning: "bytes of saves for one owner",
  },
  allSaveBytes: { flag: "max-all-save-bytes", standard: 1024 * MB, meaning: "bytes of saves for all owners" },
  codeGuesses: {
    flag: "max-code-guesses",
    standard: 10,
    meaning: "wrong resume codes in 5 minutes from an address",
  },
  mapBytes: {
    flag: "max-map-bytes",
    standard: MB,
    least: KB,
    most: LIMITS.mapBytes,
    meaning: "bytes in an uploaded map",
  },
  mapSide: {
    flag: "max-map-side",
    standard: 512,
    most: LIMITS.surfaceSide,
    meaning: "cells along a side of an uploaded map's surface",
  },
  mapAnts: {
    flag: "max-map-ants",
    standard: 20_000,
    most: LIMITS.ants,
    meaning: "ants and brood in an uploaded map",
  },
  mapColonies: {
    flag: "max-map-colonies",
    standard: 16,
    most: LIMITS.colonies,
    meaning: "colonies in an uploaded map",
  },
  mapItems: {
    flag: "max-map-items",
    standard: 4000,
    meaning: "piles, finds and creatures in an uploaded map",
  },
  ownerMaps: { flag: "max-owner-maps", standard: 20, meaning: "maps kept with one key" },
  keptMaps: { flag: "max-kept-maps", standard: 200, least: 0, meaning: "maps kept on the server in all" },
  replayDiskBytes: {
    flag: "max-replay-disk-bytes",
    standard: 1024 * MB,
    meaning: "bytes of recordings in all",
  },
  replayBytes: { flag: "max-replay-bytes", standard: 32 * MB, meaning: "bytes in an uploaded recording" },
  replayUnpackedBytes: {
    flag: "max-replay-unpacked-bytes",
    standard: 256 * MB,
    meaning: "bytes that an uploaded recording unpacks to",
  },
  replayFiles: {
    flag: "max-replay-files",
    standard: 10,
    meaning: "uploads and downloads of recordings a minute from an address",
  },
  keptReplays: {
    flag: "max-kept-replays",
    standard: 20,
    meaning: "recordings uploaded or pinned with one key",
  },
  scores: { flag: "max-scores", standard: 10, most: 1000, meaning: "entries on a map's scoreboard" },
  stallSeconds: {
    flag: "max-stall-seconds",
    standard: 30,
    most: 86_400,
    meaning: "seconds that a match's thread may go without answering",
  },
} satisfies Record<string, Limit>;

export type LimitName = keyof typeof LIMIT_TABLE;
export type Limits = Record<LimitName, number>;

const NAMES = Object.keys(LIMIT_TABLE) as LimitName[];

export const DEFAULT_LIMITS = Object.fromEntries(
  NAMES.map((name) => [name, LIMIT_TABLE[name].standard]),
) as Limits;

/** The limits alone, whatever else `settings` holds. */
export function limitsIn(settings: Limits): Limits {
  return Object.fromEntries(NAMES.map((name) => [name, settings[name]])) as Limits;
}

export function limitsByFlag(limits: Limits): Record<string, number> {
  return Object.fromEntries(NAMES.map((name) => [LIMIT_TABLE[name].flag, limits[name]]));
}

/** The sentence by which every refusal names its limit. */
export function stated(limits: Limits, name: LimitName): string {
  const { meaning, flag } = LIMIT_TABLE[name];
  return `This server's limit is ${limits[name]} ${meaning} (--${flag}).`;
}
