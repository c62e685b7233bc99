import type { View } from "../frames/view.ts";
import type { ColonyEvent, Place } from "./events.ts";
import type { Rules } from "./rules.ts";
import type {
  Area,
  CauseOfDeath,
  FlagKind,
  Foe,
  JobName,
  Mode,
  ObjectiveKind,
  RaidAim,
  TimelineName,
} from "./words.ts";

export interface Daylight {
  /** The first day is 1. */
  day: number;
  night: boolean;
  /** Thousandths of the day since sunrise. Night falls at 750. */
  time: number;
  /** Until nightfall or sunrise, on the daylight timeline. */
  secondsToChange: number;
}

export interface PlayerFacts {
  name: string;
  /** From 0, in the map's order. It picks the player's colour and marking. */
  number: number;
  team: number;
  lost: boolean;
  /** Only their own side is told. */
  autopilot?: Record<Area, boolean>;
  /** Game seconds for which their ants and their rivals' will still leave each other alone. */
  truceSeconds?: number;
  /** The id of the ant that this player is steering, and where she is. Only their own side is told. */
  possessed?: Place & { ant: number; followers: number };
}

export interface Entrance {
  x: number;
  y: number;
  nestX: number;
  nestY: number;
}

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
export interface Alarm extends Place {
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

/** Under fog, a rival's colony is listed once it is known, and as it was last seen. */
export interface ColonyFacts {
  /** From 0 in the map's order. One that is founded under fog has a number from 64 to 999, drawn by lot. */
  id: number;
  name: string;
  /** The owner's `number`. */
  player: number;
  x: number;
  y: number;
  entrances: Entrance[];
  /** Loads of spoil on the mound. */
  mound: number;
  queenAlive: boolean;
  figures?: Figures;
}

export interface Outcome {
  winners: string[];
  reason: string;
  /** In survival. */
  score?: number;
}

export interface ObjectiveFacts {
  kind: ObjectiveKind;
  /** For example "Raise 300 ants". */
  text: string;
  /** How far this audience's team has got; for spectators, the leading team. */
  have: number;
  need: number;
}

/** What the match is played for. A sandbox with no objectives has no end but the queen's death. */
export interface Goal {
  mode: Mode;
  objectives: ObjectiveFacts[];
  /** Game seconds until the time limit. */
  secondsLeft?: number;
  /** In versus: this audience's own team's score; for spectators, every team's. By team. */
  scores?: Record<number, number>;
  survival?: {
    /** The last wave to have come, or 0. */
    wave: number;
    /** On the daylight timeline. */
    secondsToNext: number;
    /** How many creatures the next will bring, and where on the surface they will appear. */
    next: { creatures: number; x: number; y: number };
    score: number;
  };
}

export interface OverviewFacts {
  map: string;
  goal: Goal;
  raining: boolean;
  rules: Rules;
  daylight: Daylight;
  timelines: Record<TimelineName, number>;
  players: PlayerFacts[];
  /** By id. */
  colonies: Record<number, ColonyFacts>;
  outcome?: Outcome;
}

export interface RoomFacts {
  id: number;
  kind: "store" | "nursery" | "royal";
  /** The room's cell nearest its middle. */
  x: number;
  y: number;
  cells: number;
  /** Food in a store, brood in a nursery. */
  holds: number;
  capacity: number;
  /** Food managers assigned to a store. */
  workers: number;
  /** The number of them that a player asked for. */
  staffing?: number;
}

export interface NestFacts {
  colony: number;
  /** By id. A room is the cells of one kind that touch side to side. */
  rooms: Record<number, RoomFacts>;
}

type NoFacts = Record<string, never>;

export type Overview = View<OverviewFacts, never, never, ColonyEvent>;
/** `ground` holds `Ground` values, and `sight` a `Sight` for each `SIGHT_BLOCK`. Without fog, `sight` is 0 × 0. */
export type SurfaceView = View<NoFacts, "ground" | "sight", "ants" | "piles" | "creatures", never>;
/** `scent` runs from 0 to `STRONGEST_SHOWN_SCENT`, and changes once a game second. */
export type ScentView = View<NoFacts, "scent", never, never>;
/**
 * `plan` holds `Plan` values, with `URGENT` added to some. Piles here are finds that were uncovered.
 * In a rival's nest `sight` has a `Sight` for each cell, and unknown ground reads as soil. Otherwise it is 0 × 0.
 */
export type NestView = View<
  NestFacts,
  "ground" | "plan" | "sight",
  "ants" | "brood" | "piles" | "creatures",
  never
>;

export const STRONGEST_SHOWN_SCENT = 7;

/** The colony game's layers, by the name that a client watches them under. */
export interface Layers {
  overview: Overview;
  surface: SurfaceView;
  scent: ScentView;
  [nest: `nest:${number}`]: NestView;
}

export function nestLayer(colony: number): `nest:${number}` {
  return `nest:${colony}`;
}
