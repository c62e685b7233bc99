// What passes from a match's thread to the shelf of recordings.
import type { RecordingHeading, StoredSetup } from "@formicary/archive";
import type { Passage } from "@formicary/engine";
import type { Result } from "@formicary/protocol";

/** Who may find and watch a match's recordings. */
export interface Openness {
  listed: boolean;
  closed: boolean;
}

/** A ranked match's claim to a place on the scoreboard. */
export interface Feat {
  game: string;
  /** The shipped map's name. */
  map: string;
  names: string[];
  result: Result;
}

/** How far a recording had got at a checkpoint. */
export interface Bookmark {
  id: string;
  passages: number;
}

/** One passage, and how things stand after it. */
export interface Instalment {
  id: string;
  /** Counts from 0. One that is sent again, after a recovery, replaces itself and all that followed. */
  number: number;
  passage: Passage;
  heading: RecordingHeading;
  /** With the first. */
  opening?: { setup: StoredSetup; home: boolean; owner?: string };
  /** Somebody has played in it. */
  played: boolean;
}

export interface Shipment extends Openness {
  instalment?: Instalment;
  /** After a crash that came before a recording was in any checkpoint, that recording goes no further. */
  nothingIsLive?: boolean;
  /** This recording is complete. */
  finished?: { id: string; feat?: Feat };
}
