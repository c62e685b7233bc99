import type { Strength } from "@formicary/protocol";
import type { ColonyMap, Mode, Outcome } from "@formicary/protocol/colony";
import type { World } from "@formicary/sim";
import type { Annals } from "./annals.ts";
import type { Memory } from "./autopilot/memory.ts";
import type { Survival } from "./survival.ts";

export interface ColonyState {
  readonly map: string;
  readonly mode: Mode;
  readonly world: World;
  /** It began with rivals, so the last side left wins. A sandbox that a friend joined later goes on. */
  readonly contested: boolean;
  readonly objectives: ColonyMap["objectives"];
  /** Game minutes. */
  readonly timeLimit?: number;
  readonly survival?: Survival;
  /** By player. */
  readonly autopilots: Memory[];
  /** As the seats were announced. What a player tells their own autopilot is no rival's business. */
  readonly strengths: Strength[];
  readonly annals: Annals[];
  outcome?: Outcome;
}
