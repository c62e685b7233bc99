import type { Cell } from "@formicary/engine";
import { type FlagKind, Job, type RaidAim } from "@formicary/protocol/colony";
import type { Raid } from "./raids.ts";

/** An order to a share of the ants, and not to any in particular, so it works at every size of colony. */
export interface Flag {
  readonly id: number;
  kind: FlagKind;
  space: number;
  cell: Cell;
  radius: number;
  share: number;
  wanted: number;
  assigned: number;
  /** What it goes in for, should it be a raid. */
  aim: RaidAim;
  raid?: Raid;
}

export function jobFor(kind: FlagKind): Job {
  return kind === "forage" ? Job.Explorer : Job.Warrior;
}

/** When a job's flags ask for more than all its ants, each gets less in proportion. */
export function shareOutAnts(flags: readonly Flag[], inJob: readonly number[]): void {
  for (const flag of flags) {
    const job = jobFor(flag.kind);
    const asked = flags.reduce((sum, other) => sum + (jobFor(other.kind) === job ? other.share : 0), 0);
    const wanted = Math.round((inJob[job] * flag.share) / Math.max(100, asked));
    flag.wanted = Math.max(wanted, Math.min(1, inJob[job]));
  }
}
