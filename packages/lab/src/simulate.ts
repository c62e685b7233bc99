import { setImmediate } from "node:timers/promises";
import { Match } from "@formicary/engine";
import { colonyGame } from "@formicary/games";
import type { ColonyMap, Command, Summary, TimelineName, WorldSummary } from "@formicary/protocol/colony";
import type { TimedCommand } from "./command-file.ts";

/** How long a run may hold the thread before it lets a signal in. */
const BREATH_MS = 50;

export interface Plan {
  map: ColonyMap;
  ticks: number;
  /** By default the map's. */
  seed?: number;
  timelines?: { name: TimelineName; rate: number }[];
  autopilot?: boolean;
  /** In any order. Those for one tick are applied in the order given. */
  commands?: TimedCommand[];
  /** Test the world's invariants on every tick. */
  check?: boolean;
  timing?: boolean;
}

export class BrokenInvariant extends Error {}

/** Plays a colony game flat out, until it has taken its ticks, has an outcome, or is told to stop. */
export async function simulate(plan: Plan, stop?: AbortSignal): Promise<Summary> {
  const { map, seed = map.seed, commands = [] } = plan;
  const match = Match.start(colonyGame, { map, seed });
  for (const { seat, command } of openingCommands(plan, match.seats)) {
    const refusal = match.apply({ seat, host: true }, command);
    if (refusal) throw new Error(`The opening ${command.type} command was refused: ${refusal.message}`);
  }

  const queue = commands.toSorted((first, second) => first.tick - second.tick).reverse();
  const refused: Summary["refused"] = [];
  let antTicks = 0;
  let elapsedMs = 0;
  let lastBreath = performance.now();

  for (;;) {
    for (let due = queue.at(-1); due?.tick === match.tick; due = queue.at(-1)) {
      queue.pop();
      const refusal = match.apply({ seat: due.player, host: true }, due.command);
      if (refusal) refused.push({ line: due.line, reason: refusal.message });
    }
    const broken = plan.check ? colonyGame.check(match.state) : undefined;
    if (broken) throw new BrokenInvariant(`An invariant broke at tick ${match.tick}: ${broken}`);
    if (match.tick >= plan.ticks || match.outcome || stop?.aborted) break;

    antTicks += colonyGame.population(match.state);
    const before = performance.now();
    match.step();
    const after = performance.now();
    elapsedMs += after - before;
    if (after - lastBreath > BREATH_MS) {
      await setImmediate();
      lastBreath = after;
    }
  }

  const { daylight, food, piles, players, colonies } = colonyGame.summary(match.state) as WorldSummary;
  return {
    map: map.name,
    seed,
    tick: match.tick,
    hash: match.hash(),
    outcome: match.outcome ?? null,
    daylight,
    food,
    piles,
    players,
    colonies,
    refused: refused.sort((first, second) => first.line - second.line),
    ...(plan.timing && { timing: { antTicks, elapsedMs: Math.round(elapsedMs * 1000) / 1000 } }),
  };
}

/** The plan's settings, as the commands that people would send before the first tick. */
function openingCommands(plan: Plan, seats: string[]): { seat?: string; command: Command }[] {
  const { timelines = [], autopilot = true } = plan;
  return [
    ...timelines.map((timeline) => ({ command: { type: "timeline", ...timeline } as const })),
    ...(autopilot ? [] : seats).map((seat) => ({ seat, command: { type: "autopilot", on: false } as const })),
  ];
}
