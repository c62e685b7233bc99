// Measures what the game promises of its balance and its recovery, over more seeds and minutes than the tests have time for.

import { duel, strengths } from "./duel.ts";
import { growth } from "./growth.ts";
import { everyJobMatters } from "./jobs.ts";
import { kills } from "./kills.ts";
import { everyKindOfMap, generatedMaps } from "./maps.ts";
import { type Finding, seedsUpTo } from "./runs.ts";
import { playingWellPays } from "./survival.ts";
import { nearestFirst, trailsHaul } from "./trails.ts";

const TRIALS: Record<string, () => Finding[] | Promise<Finding[]>> = {
  trails: () => [trailsHaul(seedsUpTo(20)), nearestFirst(seedsUpTo(60))],
  jobs: () => everyJobMatters(seedsUpTo(20), 12),
  survival: () => [playingWellPays(seedsUpTo(20))],
  growth: () => growth(seedsUpTo(20), 60),
  duel,
  strengths,
  kills,
  maps: () => generatedMaps(everyKindOfMap()),
};

const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : Object.keys(TRIALS)) {
  if (!Object.hasOwn(TRIALS, name)) {
    console.error(`There is no trial "${name}". There are: ${Object.keys(TRIALS).join(", ")}.`);
    process.exit(2);
  }
  for (const { claim, measured, holds } of await TRIALS[name]()) {
    console.log(`${holds ? "holds" : "FAILS"}  ${claim}: ${measured}`);
    if (!holds) process.exitCode = 1;
  }
}
