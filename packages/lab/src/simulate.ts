import { setImmediate } from "node:timers/promises";
import type { ColonyMap, Command, Summary, TimelineName, WorldSummary } from "@formicary/protocol/colony";
import type { Curve } from "./batch/curve.ts";
import type { TimedCommand } from "./command-file.ts";
import { Run } from "./run.ts";

/** How long a run may hold the thread before it lets a signal in. */
const BREATH_MS = 50;

interface Plan {
  /** How many more to take. */
  ticks: number;
  timelines?: { name: TimelineName; rate: number }[];
  /** Without it, each is left as it is. */
  autopilot?: boolean;
  /** In any order. Those for one tick are applied in the order given, and those for the past never. */
  commands?: TimedCommand[];
  /** Test the world's invariants on every tick. */
  check?: boolean;
  timing?: boolean;
  /** Is given the colonies' figures as the run goes. */
  curve?: Curve;
  /** Is told now and then how many of the ticks have been taken. */
  onProgress?: (ticks: number) => void;
}

export class BrokenInvariant extends Error {}

/** Plays a map from its start. The seed is by default the map's. */
export function simulate(
  plan: Plan & { map: ColonyMap; seed?: number },
  stop?: AbortSignal,
): Promise<Summary> {
  return playRun(Run.start(plan.map, plan.seed), plan, stop);
}

/** The first tick whose commands a run has yet to be given. */
export function firstOpenTick({ match, commanded }: Run): number {
  return match.tick + Number(commanded);
}

/** Plays a colony game flat out, until it has taken its ticks, has an outcome, or is told to stop. */
export async function playRun(run: Run, plan: Plan, stop?: AbortSignal): Promise<Summary> {
  const { match, setup } = run;
  const { map, seed } = setup;
  const firstTick = match.tick;
  const lastTick = firstTick + plan.ticks;
  const world = (): WorldSummary => match.game.summary(match.state) as WorldSummary;
  const commands = plan.commands?.filter(({ tick }) => tick >= firstOpenTick(run)) ?? [];
  for (const { seat, command } of match.outcome ? [] : openingCommands(plan, run)) {
    const refusal = run.apply(seat, command);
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
      const refusal = run.apply(due.player, due.command);
      run.commanded = true;
      if (refusal) refused.push({ line: due.line, reason: refusal.message });
    }
    const broken = plan.check ? match.game.check(match.state) : undefined;
    if (broken) throw new BrokenInvariant(`An invariant broke at tick ${match.tick}: ${broken}`);
    if (match.tick >= lastTick || match.outcome || stop?.aborted) break;
    if (plan.curve?.isDue(match.tick)) plan.curve.add(match.tick, world().colonies);

    antTicks += match.game.population(match.state);
    elapsedMs += run.step();
    if (performance.now() - lastBreath > BREATH_MS) {
      plan.onProgress?.(match.tick - firstTick);
      await setImmediate();
      lastBreath = performance.now();
    }
  }

  const { daylight, food, piles, players, colonies } = world();
  plan.curve?.add(match.tick, colonies);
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
function openingCommands(plan: Plan, { match, resumed }: Run): { seat?: string; command: Command }[] {
  const { timelines = [], autopilot: on } = plan;
  // A new game's autopilots are on already, and being told so would change its hash.
  const seats = on === undefined || (on && !resumed) ? [] : match.seats;
  return [
    ...timelines.map((timeline) => ({ command: { type: "timeline", ...timeline } as const })),
    ...seats.map((seat) => ({ seat, command: { type: "autopilot", on: on === true } as const })),
  ];
}
