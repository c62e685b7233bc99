import type { Outcome } from "@formicary/protocol/colony";
import type { World } from "@formicary/sim";
import type { Memory } from "./autopilot/memory.ts";

export interface ColonyState {
  readonly map: string;
  readonly world: World;
  /** By player. */
  readonly autopilots: Memory[];
  outcome?: Outcome;
}
