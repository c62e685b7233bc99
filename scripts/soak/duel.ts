import { availableParallelism } from "node:os";
import type { Strength } from "@formicary/protocol";
import { STRATEGIES, type Strategy } from "@formicary/protocol/colony";
import { Piscina } from "piscina";
import type { Bout, Result, Side } from "./bout.ts";
import { type Finding, median, seedsUpTo } from "./runs.ts";

type Arena = (bout: Bout) => Promise<Result>;

const NORMAL: Side = { strength: "normal" };

export function duel(): Promise<Finding[]> {
  return onEveryCore(async (arena) => [
    ...(await equalsAreEven(arena, seedsUpTo(200))),
    await strongerWins(arena, seedsUpTo(200), "hard", "easy", 80),
    await noStrategyIsBest(arena, seedsUpTo(200)),
  ]);
}

/** Normal lies between the other two. */
export function strengths(): Promise<Finding[]> {
  return onEveryCore(async (arena) => [
    await strongerWins(arena, seedsUpTo(40), "hard", "normal", 55),
    await strongerWins(arena, seedsUpTo(40), "normal", "easy", 55),
  ]);
}

async function onEveryCore(trial: (arena: Arena) => Promise<Finding[]>): Promise<Finding[]> {
  const filename = new URL("bout-thread.js", import.meta.url).href;
  const pool = new Piscina({ filename, minThreads: 1, maxThreads: availableParallelism() });
  try {
    return await trial((bout) => pool.run(bout));
  } finally {
    await pool.destroy();
  }
}

function winsOf(results: readonly Result[], place: number): number {
  return results.filter(({ winner }) => winner === place).length;
}

async function equalsAreEven(arena: Arena, seeds: readonly number[]): Promise<Finding[]> {
  const results = await Promise.all(seeds.map((seed) => arena({ seed, sides: [NORMAL, NORMAL] })));
  const [red, blue] = [winsOf(results, 0), winsOf(results, 1)];
  const killed = results.filter(({ isQueenDead }) => isQueenDead).map(({ minutes }) => minutes);
  const times = [Math.min(...killed), median(killed)].map((minutes) => minutes.toFixed(1));
  return [
    {
      claim: "On duel, equal autopilots each win 40 to 60% of decided games",
      measured: `red ${red}, blue ${blue}, drawn ${seeds.length - red - blue}`,
      holds: red + blue > 0 && Math.min(red, blue) * 100 >= (red + blue) * 40,
    },
    {
      claim: "At least half of those games end in a queen's death",
      measured: `${killed.length} of ${seeds.length}; the earliest at ${times[0]} minutes, the median at ${times[1]}`,
      holds: killed.length * 2 >= seeds.length,
    },
  ];
}

/** Each seed is played once, with `first` as red on odd seeds and as blue on even ones. */
async function series(
  arena: Arena,
  seeds: readonly number[],
  first: Side,
  second: Side,
): Promise<{ asRed: number; asBlue: number; lost: number }> {
  const play = (parity: number, sides: Bout["sides"]): Promise<Result[]> =>
    Promise.all(seeds.filter((seed) => seed % 2 === parity).map((seed) => arena({ seed, sides })));
  const [red, blue] = await Promise.all([play(1, [first, second]), play(0, [second, first])]);
  return { asRed: winsOf(red, 0), asBlue: winsOf(blue, 1), lost: winsOf(red, 1) + winsOf(blue, 0) };
}

/** There must be as many odd seeds as even ones. */
async function strongerWins(
  arena: Arena,
  seeds: readonly number[],
  stronger: Strength,
  weaker: Strength,
  leastPercent: number,
): Promise<Finding> {
  const { asRed, asBlue } = await series(arena, seeds, { strength: stronger }, { strength: weaker });
  const each = seeds.length / 2;
  return {
    claim: `On duel, ${stronger} beats ${weaker} at least ${leastPercent}% of the time, from either side`,
    measured: `${asRed} of ${each} as red, ${asBlue} of ${each} as blue`,
    holds: Math.min(asRed, asBlue) * 100 >= each * leastPercent,
  };
}

async function noStrategyIsBest(arena: Arena, seeds: readonly number[]): Promise<Finding> {
  const victors: Strategy[] = [];
  const scores = await Promise.all(
    STRATEGIES.map(async (strategy, place) => {
      const other = STRATEGIES[(place + 1) % STRATEGIES.length];
      const { asRed, asBlue, lost } = await series(
        arena,
        seeds,
        { ...NORMAL, strategy },
        { ...NORMAL, strategy: other },
      );
      if (asRed + asBlue !== lost) victors.push(asRed + asBlue > lost ? strategy : other);
      return `${strategy} ${asRed + asBlue} to ${lost} ${other}`;
    }),
  );
  return {
    claim: "Of rush, greed and defence, none beats both others",
    measured: scores.join("; "),
    holds: new Set(victors).size === victors.length,
  };
}
