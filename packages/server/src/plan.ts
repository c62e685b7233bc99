// What a match is started from.
import type { Save } from "@formicary/archive";
import type { Speed, Starter } from "@formicary/protocol";

/** How long a match waits for people. */
export interface Patience {
  /** A person who drops keeps their seat, and hosting, this long. */
  graceMs: number;
  /** A match other than the home match ticks this long with nobody at it. */
  sleepAfterMs: number;
  /** A lobby, or a match that has ended, is closed after this long with nobody at it. A sleeping match is put away. */
  closeAfterMs: number;
  /** The computer takes over a seat whose people have all been gone this long. A reload takes less. */
  coverAfterMs: number;
  /** Someone who was gone this long is told since when, so that they can ask what happened. */
  accountAfterMs: number;
}

export interface ArrangedSeat extends Starter {
  closed?: boolean;
}

/** Someone from the match before, whom a rematch knows by their token. */
export interface Guest {
  token: string;
  name: string;
  seat?: string;
  owner: boolean;
  host: boolean;
}

/** Everything that a thread needs to start a match. */
export interface MatchPlan extends Patience {
  id: string;
  game: string;
  /** Already checked. */
  map: { name: string };
  seed: number;
  speed: Speed;
  home: boolean;
  hostToken?: string;
  /** Whether to send the game's periodic figures. */
  reports: boolean;
  mostPeople: number;
  /** Its sockets are on gateways, which keep their acknowledgement windows. */
  relayed?: boolean;
  /** Brings the checkpoint after its first forward to this time. */
  staggerMs?: number;
  /** As in `POST /api/matches`, with the same defaults. */
  lobby?: boolean;
  listed?: boolean;
  spectators?: boolean;
  keepRunning?: boolean;
  /** A rematch starts with these. */
  seats?: ArrangedSeat[];
  guests?: Guest[];
  /** Whether its result may go on the scoreboard. */
  ranked?: boolean;
  /** With `ranked`: the name of the shipped map, on whose scoreboard it would go. */
  board?: string;
  /** The digest of its maker's key, who finds its replay in the list even if it is unlisted. */
  owner?: string;
  /** The game goes on from here, with no lobby. `game`, `map` and `seed` must be the save's own. */
  from?: Save;
  /** It waits for its host to set it going. */
  paused?: boolean;
  /** Of a home match: the map and the first seed that led to it. */
  origin?: string;
}

/** The part of a plan that is not the server's to say. */
export type NewPlan = Omit<
  MatchPlan,
  "id" | "reports" | "mostPeople" | "relayed" | "staggerMs" | keyof Patience
>;

/** Settings may hold much else, which cannot cross to a thread. */
export function patienceIn({
  graceMs,
  sleepAfterMs,
  closeAfterMs,
  coverAfterMs,
  accountAfterMs,
}: Patience): Patience {
  return { graceMs, sleepAfterMs, closeAfterMs, coverAfterMs, accountAfterMs };
}
