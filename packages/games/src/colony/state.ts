import type { ColonyMap, Outcome } from "@formicary/protocol/colony";
import type { World } from "@formicary/sim";
import type { Memory } from "./autopilot/memory.ts";
import type { Survival } from "./survival.ts";

export interface ColonyState {
  readonly map: string;
  readonly world: World;
  readonly objectives: ColonyMap["objectives"];
  /** Game minutes. */
  readonly timeLimit?: number;
  readonly survival?: Survival;
  /** By player. */
  readonly autopilots: Memory[];
  outcome?: Outcome;
}
