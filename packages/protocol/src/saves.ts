import type { CreatedMatch } from "./http.ts";

export const LONGEST_SAVE_NAME = 80;

export interface SaveListing {
  id: string;
  name: string;
  game: string;
  map: string;
  tick: number;
  /** Of game time. A game that advances only on commands has none. */
  seconds?: number;
  /** Where whoever loads it will sit. */
  seat?: string;
  ended: boolean;
  bytes: number;
  /** When it was stored, in ISO 8601. */
  savedAt: string;
  /** The server kept it, and anyone may load it. */
  shared: boolean;
  /** The resume code that leads to it. Only its owner is told. */
  code?: string;
}

/** A match to join, and what to join it with. */
export interface Resumed extends Omit<CreatedMatch, "hostToken"> {
  token: string;
  /** Only for a new match. */
  hostToken?: string;
  home: boolean;
}

export interface ResumeCode {
  code: string;
  /** A link that enters it. */
  url: string;
  /** `copy`: a new match, from the moment of stopping. `seat`: this seat, in the match as it then stands. */
  resumes: "copy" | "seat";
  /** The code holds its whole game, so any Formicary can resume it. */
  portable?: true;
  /** It returns to the seat only with the key that made it. Anyone else gets a new, unranked game. */
  personal?: true;
}

/** A name that every common file system takes as it is. */
export function saveFileName(name: string): string {
  const stem = name.replace(/[\s\p{Cc}\\/:*?"<>|%]+/gu, " ").replace(/^[\s.]+|[\s.]+$/g, "");
  return `${stem || "formicary"}.save`;
}
