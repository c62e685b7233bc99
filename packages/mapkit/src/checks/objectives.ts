import type { MapFile } from "@formicary/protocol/colony";
import { quote, type Report } from "../report.ts";

/** Checks that the objectives and the time limit agree with each other. */
export function checkObjectives({ mode, objectives, timeLimit }: MapFile, report: Report): void {
  const isLimited = timeLimit !== undefined && report.trusts([], "timeLimit");
  if (isLimited && objectives.length === 0 && mode !== "versus" && report.trusts([], "objectives", "mode")) {
    const fix = 'Add "objectives", set "mode" to "versus", or leave "timeLimit" out.';
    report.error(["timeLimit"], `There is a time limit, but nothing to do within it. ${fix}`);
  }

  const kinds = new Set<string>();
  objectives.forEach(({ kind, amount }, place) => {
    const path = ["objectives", place];
    if (!report.trusts(path, "kind")) return;
    if (kinds.has(kind)) {
      report.error(
        [...path, "kind"],
        `There is an objective of kind ${quote(kind)} already. Keep one of them.`,
      );
    }
    kinds.add(kind);
    if (kind === "minutes" && isLimited && report.trusts(path, "amount") && amount > timeLimit) {
      const cause = `The time limit is ${timeLimit}, but an objective is to last ${amount} minutes.`;
      report.error(["timeLimit"], `${cause} Raise the limit, or lower the objective.`);
    }
  });
}
