import { type Result, STRENGTHS } from "@formicary/protocol";
import { type ColonyMap, TICKS_PER_SECOND } from "@formicary/protocol/colony";
import { teamScore } from "./score.ts";
import { lineupOf, playerIn } from "./seats.ts";
import type { ColonyState } from "./state.ts";

/** Any colony can die, but a sandbox for one side is not played to an end. */
export function hasEnd(map: ColonyMap): boolean {
  const sides = new Set(lineupOf(map).map(({ team }) => team));
  return map.mode !== "sandbox" || map.objectives.length > 0 || map.timeLimit !== undefined || sides.size > 1;
}

/** Survival is for a score. Any other game must be won: outright, for a time, or else on points. */
export function resultOf(state: ColonyState, seat: string): Result | undefined {
  const { world, outcome, strengths, objectives } = state;
  if (!outcome) return undefined;
  const { team } = world.players[playerIn(state, seat)];
  const rivals = STRENGTHS.find((strength) =>
    world.players.some((other, player) => other.team !== team && strengths[player] === strength),
  );
  if (outcome.score !== undefined && objectives.length === 0)
    return { measure: "score", value: outcome.score, rivals };
  if (!outcome.winners.includes(seat)) return undefined;
  const isOutright =
    objectives.length > 0 || world.players.every((other) => other.team === team || other.lost);
  return isOutright
    ? { measure: "time", value: world.tick / TICKS_PER_SECOND, rivals }
    : { measure: "score", value: teamScore(world, team), rivals };
}
