import type { Place } from "./events.ts";
import type { Figures } from "./figures.ts";
import type { Rules } from "./rules.ts";
import type { Area, Mode, ObjectiveKind, TimelineName } from "./words.ts";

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
  /** For example "Have 300 ants". */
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
