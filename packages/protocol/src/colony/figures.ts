import type { Place } from "./events.ts";
import type { Area, CauseOfDeath, FlagKind, Foe, JobName, RaidAim } from "./words.ts";

/** One decision of the autopilot's, and its reason. */
export interface Thought {
  area: Area;
  doing: string;
  because: string;
}

export interface JobFacts {
  ants: number;
  /** The percentage aimed for. */
  share: number;
  /** Set by a player, so the autopilot leaves it alone. */
  held: boolean;
  /** What keeps this job from its work, if anything does. */
  blocked?: string;
}

/** An attack flag over a rival's entrance. */
export interface RaidFacts {
  /** The rival's colony. */
  target: number;
  aim: RaidAim;
  phase: "mustering" | "marching" | "invading";
  /** Warriors who have eaten and gathered; after the muster, those of them who are left. */
  party: number;
  /** Why the latest wave turned for home. */
  ended?: "beaten" | "hungry" | "laden" | "bare";
}

export interface FlagFacts extends Place {
  id: number;
  kind: FlagKind;
  radius: number;
  share: number;
  /** The ants that the share comes to, and those who have taken it up. */
  wanted: number;
  assigned: number;
  raid?: RaidFacts;
  /** Why it has fewer than it should, or nothing to do. */
  blocked?: string;
}

/** Where ants have been bitten or have seen a foe. Warriors come to it. */
interface Alarm extends Place {
  /** From 100 when fresh down to 0. */
  strength: number;
}

/** Something that needs attention now. It is listed for as long as it lasts, the most urgent first. */
export interface Alert extends Place {
  kind: "invaded" | "attacked" | "queen" | "starving" | "sealed" | "food" | "crowded" | "brood";
  urgent: boolean;
  text: string;
}

/** What keeps a queen from laying. */
export type LayingBar = "rules" | "hungry" | "crowded" | "food" | "nursery" | "limit";

/** What only a colony's own side, and spectators, may know. */
export interface Figures {
  /** Living adults, without the queen. */
  ants: number;
  /** How many ants the dug cells house. */
  housing: number;
  /** Change in `ants` over the last minute. */
  growth: number;
  jobs: Record<JobName, JobFacts>;
  brood: number;
  /** Eggs that still lie by the queen. */
  eggsWaiting: number;
  nurseryCapacity: number;
  layingBar?: LayingBar;
  generation: number;
  stored: number;
  capacity: number;
  /** Food that the adults eat in a minute. */
  upkeep: number;
  /** Food delivered in the last minute. */
  income: number;
  /** How long the stores would last with nothing brought in. Left out if nobody eats. */
  lastsSeconds?: number;
  /** Cells marked for miners. */
  planned: number;
  deaths: Record<CauseOfDeath, number>;
  /** Where the queen being raised will found her colony. `percent` is how far she has grown. */
  founding?: { x: number; y: number; percent: number; share: number };
  kills: Record<Foe, number>;
  /** By id. */
  flags: Record<number, FlagFacts>;
  alarms: Alarm[];
  alerts: Alert[];
  thinking: Thought[];
}
