import type { Allegiance, Starter } from "./lineup.ts";
import type { Refusal } from "./refusal.ts";
import type { RecordingFacts } from "./replays.ts";
import type { Speed } from "./speed.ts";

export interface Person {
  id: string;
  name: string;
  connected: boolean;
  /** They are connected, but none of their pages is showing and answering. */
  away?: boolean;
  seat?: string;
  /** The seat that they have asked to share. */
  asking?: string;
  /** They have asked for a new seat. */
  adding?: Allegiance;
  /** In the lobby. */
  ready?: boolean;
  /** They have asked for a rematch. */
  rematching?: boolean;
}

export interface Pace {
  speed: Speed;
  paused: boolean;
  /** The server cannot keep up, so the match runs slower than `speed`. */
  slowed: boolean;
}

export interface SeatFacts extends Starter {
  /** In the lobby: it will be left out of the match. */
  closed?: boolean;
  /** Nobody is at it, so the computer plays it. */
  covered: boolean;
}

/** Who is at a match, and how it runs. */
export interface Roster {
  match: string;
  game: string;
  map: string;
  seed: number;
  home: boolean;
  /** It has yet to start, so there are no layers to watch. */
  lobby: boolean;
  /** It shows in `GET /api/matches`. Otherwise only its link leads to it. */
  listed: boolean;
  /** People have played on opposing sides. It lasts to the end, or in a game with no end until they stop. */
  competitive: boolean;
  /** Whether people without a seat may go on watching once it is competitive. */
  spectators: boolean;
  /** The running game can take another seat. */
  roomForSeat: boolean;
  seats: string[];
  /** In the order of `seats`. */
  lineup: SeatFacts[];
  people: Person[];
  /** How many more are watching. `people` has only the first hundred of those who hold and ask for no place. */
  unnamed?: number;
  host?: string;
  pace: Pace;
  ended: boolean;
  /** The match that follows this one, once somebody has asked for it. */
  rematch?: string;
  /** A match with an end is always recorded, and any other once its host asks. */
  recording?: RecordingFacts;
  /** As things stand, a result will go on the scoreboard. */
  ranked?: boolean;
  /** Spectators see what the sides cannot. */
  fogged?: boolean;
  /** It does not sleep when everyone has left. */
  keepRunning?: boolean;
  /** Why the server cannot store it. Meanwhile it stands still, and takes no commands. */
  held?: Refusal;
  /** The server has come back with other rules. `unapplied` counts the last commands that they refused. */
  rulesChanged?: { unapplied: number };
}

/** Whether the match keeps its layers from people who have no seat. */
export function barsSpectators({
  competitive,
  ranked,
  fogged,
  spectators,
  ended,
}: Pick<Roster, "competitive" | "ranked" | "fogged" | "spectators" | "ended">): boolean {
  return (competitive || (!!ranked && !!fogged)) && !spectators && !ended;
}

export interface ChatLine {
  /** Counts up in what one person is sent. */
  number: number;
  person: string;
  name: string;
  seat?: string;
  text: string;
  /** Only the speaker's side, or only the spectators, were sent it. */
  side: boolean;
  tick: number;
}

/** A cell that somebody has pointed out to their side. */
export interface Ping {
  person: string;
  name: string;
  layer: string;
  x: number;
  y: number;
}
