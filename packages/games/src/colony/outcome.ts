import type { Outcome } from "@formicary/protocol/colony";
import type { World } from "@formicary/sim";

/** A match with one side goes on until that side is lost; with more, until one is left. */
export function outcomeOf({ players }: World): Outcome | undefined {
  if (!players.some(({ lost }) => lost)) return undefined;
  const standing = new Set(players.filter(({ lost }) => !lost).map(({ team }) => team));
  if (standing.size === 0)
    return {
      winners: [],
      reason: players.length === 1 ? "The queen is dead" : "Every side has lost its queen",
    };
  if (standing.size > 1 || players.every(({ team }) => standing.has(team))) return undefined;
  return {
    winners: players.filter(({ team }) => standing.has(team)).map(({ name }) => name),
    reason: "The last side with a living queen",
  };
}
