// What passes between a match's thread and the database, so that the match can outlive the server.
import type { Save } from "@formicary/archive";
import type { Answer, MatchListing, Speed, Starter } from "@formicary/protocol";
import type { Batch, LoggedCommand } from "../match/command-log.ts";
import type { Conduct } from "../match/ranking.ts";
import type { Bookmark } from "../replays/shipment.ts";

/** Someone who would lose something if the match forgot them. */
export interface KeptPerson {
  id: string;
  token: string;
  name: string;
  owner: boolean;
  seat?: string;
  formerSeat?: string;
  side?: number;
  ousted?: boolean;
  ready?: boolean;
  lapsed?: boolean;
  /** The tick at which they left, once the computer has taken over. */
  goneSince?: number;
}

/** A match's people and settings. It is stored whenever it changes. */
export interface Gathering {
  /** The seated first, in the order that hosting passes on. */
  people: KeptPerson[];
  host?: string;
  seats: (Starter & { closed?: boolean })[];
  speed: Speed;
  paused: boolean;
  listed: boolean;
  spectators: boolean;
  keepRunning: boolean;
  competitive: boolean;
  ranked: boolean;
  asleep: boolean;
}

/** Stored with a gathering, but no reason to store one. */
export interface Census {
  /** So that no id is given twice. */
  enrolled: number;
}

export interface KeptSeries {
  person: string;
  name: string;
  forgottenUpTo: number;
  answers: { number: number; hash: string; answer: Answer }[];
}

/** Besides the game, all that follows from the log so far. */
export interface CheckpointNotes {
  series: KeptSeries[];
  conduct: Conduct;
  bookmark?: Bookmark;
}

export interface Checkpoint {
  save: Save;
  notes: CheckpointNotes;
}

export interface Keeping {
  gathering: Gathering & Census;
  listing: MatchListing;
  checkpoint?: Checkpoint;
}

export interface Recovery {
  gathering: Gathering & Census;
  /** None for a lobby. */
  checkpoint?: Checkpoint;
  /** The log since then. */
  tail: Batch[];
}

export interface RulesChange {
  from: number;
  to: number;
  /** The commands in the log's tail that the new rules refused. */
  unapplied: (LoggedCommand & { reason: string })[];
}
