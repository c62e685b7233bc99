import {
  type Goal,
  type ObjectiveKind,
  type Outcome,
  TICKS_PER_MINUTE,
  TICKS_PER_SECOND,
} from "@formicary/protocol/colony";
import { type Audience, isOnSide, teamTotal, type World } from "@formicary/sim";
import { teamScore } from "./score.ts";
import type { ColonyState } from "./state.ts";
import { scoreOf, survivalFacts } from "./survival.ts";

const WORDING: Readonly<Record<ObjectiveKind, [one: string, many: string]>> = {
  ants: ["Have an ant", "Have # ants"],
  stored: ["Store 1 food", "Store # food"],
  delivered: ["Bring in 1 food", "Bring in # food"],
  dug: ["Dig a cell", "Dig # cells"],
  unearthed: ["Unearth 1 food", "Unearth # food"],
  colonies: ["Have a colony", "Have # colonies"],
  kills: ["Kill a foe", "Kill # foes"],
  minutes: ["Survive for a minute", "Survive for # minutes"],
};

function standingTeams({ players }: World): number[] {
  return [...new Set(players.filter(({ lost }) => !lost).map(({ team }) => team))];
}

export function goalOf(state: ColonyState, audience: Audience): Goal {
  const { mode, world, objectives, timeLimit, survival } = state;
  const progressOf = (team: number): number =>
    objectives.reduce(
      (sum, { kind, amount }) =>
        sum + Math.min(100, Math.floor((teamTotal(world, team, kind) * 100) / amount)),
      0,
    );
  const [leader = 0] = standingTeams(world).sort((first, second) => progressOf(second) - progressOf(first));
  return {
    mode,
    objectives: objectives.map(({ kind, amount }) => ({
      kind,
      text: WORDING[kind][Number(amount > 1)].replace("#", String(amount).replace(/\B(?=(\d{3})+$)/g, ",")),
      have: teamTotal(world, audience === "spectators" ? leader : audience, kind),
      need: amount,
    })),
    secondsLeft:
      timeLimit === undefined
        ? undefined
        : Math.ceil((timeLimit * TICKS_PER_MINUTE - world.tick) / TICKS_PER_SECOND),
    scores: mode === "versus" ? scoresShownTo(world, audience) : undefined,
    survival: survival && survivalFacts(world, survival, audience),
  };
}

/** A rival's score would tell how many ants they have. */
function scoresShownTo(world: World, audience: Audience): Goal["scores"] {
  const teams = new Set(world.players.map(({ team }) => team).filter((team) => isOnSide(audience, team)));
  return Object.fromEntries([...teams].map((team) => [team, teamScore(world, team)]));
}

export function outcomeOf(state: ColonyState): Outcome | undefined {
  const ending = endingOf(state);
  if (!ending) return undefined;
  const { world, survival } = state;
  const winners = world.players.filter(({ team }) => ending.teams.includes(team)).map(({ name }) => name);
  return { winners, reason: ending.reason, ...(survival && { score: scoreOf(world, survival) }) };
}

interface Ending {
  teams: number[];
  reason: string;
}

function endingOf({ mode, world, contested, objectives, timeLimit }: ColonyState): Ending | undefined {
  const { players } = world;
  const standing = standingTeams(world);
  const allGaveUp = (): boolean =>
    players.every(({ team, surrendered }) => surrendered || standing.includes(team));
  if (standing.length === 0) {
    if (allGaveUp()) return { teams: [], reason: "The colony was given up" };
    return {
      teams: [],
      reason: players.length === 1 ? "The queen is dead" : "Every side has lost its queen",
    };
  }
  const achievers = standing.filter((team) =>
    objectives.every(({ kind, amount }) => teamTotal(world, team, kind) >= amount),
  );
  if (objectives.length > 0 && achievers.length > 0)
    return { teams: achievers, reason: "Every objective was met" };
  // In survival the last side left plays on for its score.
  if (mode !== "survival" && contested && standing.length === 1) {
    return {
      teams: standing,
      reason: allGaveUp() ? "Every rival surrendered" : "The last side with a living queen",
    };
  }
  if (timeLimit === undefined || world.tick < timeLimit * TICKS_PER_MINUTE) return undefined;
  return mode === "versus" ? endingOnScore(world, standing) : { teams: [], reason: "Time ran out" };
}

function endingOnScore(world: World, standing: number[]): Ending {
  const best = Math.max(...standing.map((team) => teamScore(world, team)));
  const teams = standing.filter((team) => teamScore(world, team) === best);
  return {
    teams,
    reason: teams.length > 1 ? "Level on score when time ran out" : "Ahead on score when time ran out",
  };
}
