import { LIMITS } from "@formicary/protocol";
import { MAP_DEFAULTS, type MapFile, STARTING_ANTS } from "@formicary/protocol/colony";
import type { Report } from "../report.ts";
import { headcount } from "./colony.ts";

type Counted = Pick<MapFile["colonies"][number], "ants" | "brood">;

/** Checks the limits on all colonies together. The error goes to the one that takes a total past its limit. */
export function checkTotals(colonies: readonly Counted[], report: Report): void {
  const counts = {
    ants: colonies.map(({ ants = STARTING_ANTS }) => headcount(ants)),
    brood: colonies.map(({ brood = MAP_DEFAULTS.brood }) => brood),
  };
  for (const key of ["ants", "brood"] as const) {
    let total = 0;
    let culprit: number | undefined;
    for (const [id, count] of counts[key].entries()) {
      total += count;
      if (total > LIMITS.ants) culprit ??= id;
    }
    if (culprit === undefined) continue;
    const cause = `The colonies have ${total} ${key} in all, past the limit of ${LIMITS.ants}.`;
    report.excess(["colonies", culprit, key], `${cause} Start with fewer.`);
  }
}
