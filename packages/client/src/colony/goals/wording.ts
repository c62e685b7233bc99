import type { CauseOfDeath, Overview } from "@formicary/protocol/colony";
import type { Spot } from "../../stage/stage.ts";
import { capitalised } from "../jobs.ts";
import { namesInBrief } from "./sides.ts";

const COMPASS = ["east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"];

const QUEENS_ENDS: Record<CauseOfDeath, string> = {
  starvation: "starved",
  age: "died of old age",
  combat: "was killed in a fight",
};

/** North is up. */
export function bearing(from: Spot, to: Spot): string {
  const eighths = Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 4) / Math.PI);
  return COMPASS[(eighths + COMPASS.length) % COMPASS.length];
}

export interface Verdict {
  kind: "victory" | "queen" | "time" | "outdone" | "draw";
  title: string;
  text: string;
}

/** How a match has ended for a player, or with no `seat` for a watcher. Nothing while it goes on. */
export function verdictOf({ facts, events }: Overview, seat: string | undefined): Verdict | undefined {
  const { outcome, players, colonies, goal } = facts;
  if (!outcome) return undefined;
  const { winners } = outcome;
  const reason = outcome.reason.replace(/\.?$/, ".");
  const own = players.length === 1 ? players[0] : players.find(({ name }) => name === seat);
  const won = `${capitalised(namesInBrief(winners))} won`;
  const teams = new Set(players.filter(({ name }) => winners.includes(name)).map(({ team }) => team));
  if (teams.size > 1 && (!own || teams.has(own.team))) return { kind: "draw", title: "A draw", text: reason };
  if (goal.mode === "versus" && own && winners.length > 0 && !winners.includes(own.name)) {
    const text = `${won}: ${reason.charAt(0).toLowerCase()}${reason.slice(1)}`;
    return { kind: own.lost ? "queen" : "outdone", title: "Defeat", text };
  }
  if (own && winners.includes(own.name)) return { kind: "victory", title: "Victory", text: reason };
  if (!own && winners.length > 0) return { kind: "victory", title: won, text: reason };

  if (own ? own.lost : players.every(({ lost }) => lost)) {
    const end = events.findLast(
      ({ event }) => event.kind === "ended" && colonies[event.colony]?.player === own?.number,
    )?.event;
    const cause =
      end?.kind === "ended" ? `The queen of ${colonies[end.colony].name} ${QUEENS_ENDS[end.cause]}.` : reason;
    const title = own ? "The queen is dead" : "The queens are dead";
    return { kind: "queen", title, text: winners.length > 0 ? `${cause} ${won}.` : cause };
  }
  if (winners.length > 0) return { kind: "outdone", title: won, text: reason };
  const met = goal.objectives.filter(({ have, need }) => have >= need).length;
  return {
    kind: "time",
    title: "Time has run out",
    text: `Objectives met: ${met} of ${goal.objectives.length}.`,
  };
}
