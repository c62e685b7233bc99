import type { ColonyMap } from "@formicary/protocol/colony";

/** What a map is played for, in a few words. */
export function goalOf({ mode, objectives, timeLimit, colonies, teams }: ColonyMap): string {
  if (objectives.length > 0) {
    const limit = timeLimit === undefined ? "" : ` in ${counted(timeLimit, "minute")}`;
    const waves = mode === "survival" ? ", against waves" : "";
    return `Meet ${counted(objectives.length, "objective")}${limit}${waves}`;
  }
  if (mode === "survival") return "Survive the waves, for a score";
  if (mode === "versus") {
    const limit = timeLimit === undefined ? "" : `, or lead after ${counted(timeLimit, "minute")}`;
    return `Kill your rivals' queens${limit}`;
  }
  const sides = new Set(colonies.map(({ player }) => teams.find((team) => team.includes(player)) ?? player));
  return sides.size > 1 ? "Outlast your rivals" : "An endless sandbox";
}

function counted(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? "" : "s"}`;
}
