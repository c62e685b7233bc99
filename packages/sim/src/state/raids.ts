import type { Cell } from "@formicary/engine";
import type { RaidFacts } from "@formicary/protocol/colony";

/** Why a wave came home. */
export type RaidEnd = NonNullable<RaidFacts["ended"]>;

/** What an attack flag over a rival's entrance keeps. Its warriors go in waves, one at a time. */
export interface Raid {
  /** The rival's colony, and the surface cell of the entrance that they go in by. */
  readonly target: number;
  readonly door: Cell;
  phase: RaidFacts["phase"];
  /** The tick at which this muster began, or at which the truce will let it. */
  since: number;
  /** Warriors who have eaten and gathered; after the muster, those of them who are left. */
  party: number;
  /** How many the latest wave set out with. */
  setOut: number;
  ended?: RaidEnd;
  /** Its warriors have been in, and have found the queen dead or killed her. */
  conquered: boolean;
}

/** Food that has changed hands in a raid and is not yet news. A hundred loads make one event. */
export interface Spoils {
  amount: number;
  cell: Cell;
  /** The tick of the last load. */
  at: number;
}

export function createRaid(target: number, door: Cell, tick: number): Raid {
  return { target, door, phase: "mustering", since: tick, party: 0, setOut: 0, conquered: false };
}
