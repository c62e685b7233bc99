import { colonyGame } from "@formicary/games";
import { TICKS_PER_MINUTE } from "@formicary/protocol/colony";
import { antsIn, type Finding, median, start, summary } from "./runs.ts";

interface Minute {
  ants: number;
  colonies: number;
  lost: boolean;
}

/** Checks every invariant on every tick. */
function grow(seed: number, minutes: number): Minute[] {
  const match = start("meadow", seed);
  return Array.from({ length: minutes }, () => {
    for (let ticks = 0; ticks < TICKS_PER_MINUTE; ticks++) {
      match.step();
      const broken = colonyGame.check(match.state);
      if (broken) throw new Error(`Seed ${seed}, tick ${match.tick}: ${broken}`);
    }
    const { colonies, players } = summary(match);
    return { ants: antsIn(match), colonies: colonies.length, lost: players[0].lost };
  });
}

/** `meadow` under the autopilot. A run shorter than an hour must meet the later claims sooner. */
export function growth(seeds: readonly number[], minutes: number): Finding[] {
  const runs = seeds.map((seed) => grow(seed, minutes));
  const at = (minute: number): Minute[] => runs.map((run) => run[Math.min(minute, minutes) - 1]);
  const size = (minute: number, least: number): Finding => {
    const ants = at(minute).map((run) => run.ants);
    const measured = `${median(ants)} (${Math.min(...ants)} to ${Math.max(...ants)})`;
    return {
      claim: `Median ants at ${minute} minutes is at least ${least}`,
      measured,
      holds: median(ants) >= least,
    };
  };
  const expanded = at(25).filter(({ colonies }) => colonies > 1).length;
  const alive = at(5).filter((run) => !run.lost).length;
  const lost = at(60).filter((run) => run.lost).length;
  return [
    {
      claim: "A player who does nothing is alive at 5 minutes",
      measured: `${alive} of ${seeds.length}`,
      holds: alive === seeds.length,
    },
    size(5, 60),
    size(10, 180),
    {
      claim: `90% have a second colony by ${Math.min(25, minutes)} minutes`,
      measured: `${expanded} of ${seeds.length}`,
      holds: expanded >= seeds.length * 0.9,
    },
    {
      claim: `None has lost at ${minutes} minutes`,
      measured: `${lost} of ${seeds.length} lost`,
      holds: lost === 0,
    },
  ];
}
