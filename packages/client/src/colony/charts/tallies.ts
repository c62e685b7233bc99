import type { CauseOfDeath, Foe } from "@formicary/protocol/colony";
import { counted, figure } from "../../page/numbers.ts";

const DEATHS: Record<CauseOfDeath, string> = {
  starvation: "of hunger",
  age: "of old age",
  combat: "in fights",
};

export function totalOf(counts: Record<string, number> | readonly number[]): number {
  return Object.values(counts).reduce((sum, count) => sum + count, 0);
}

export function deathsInWords(deaths: Record<CauseOfDeath, number>): string {
  return listed(deaths, (cause, count) => `${figure(count)} ${DEATHS[cause]}`);
}

export function killsInWords(kills: Record<Foe, number>): string {
  return listed(kills, (foe, count) => counted(count, foe === "ant" ? "rival ant" : foe));
}

/** The largest first, and without the noughts. */
function listed<Name extends string>(
  counts: Record<Name, number>,
  say: (name: Name, count: number) => string,
): string {
  const entries = (Object.entries(counts) as [Name, number][]).filter(([, count]) => count > 0);
  entries.sort(([, first], [, second]) => second - first);
  return entries.map(([name, count]) => say(name, count)).join(", ") || "None yet";
}
