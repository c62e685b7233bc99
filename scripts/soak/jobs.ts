import { JOBS, type JobName, STARTING_ANTS } from "@formicary/protocol/colony";
import { antsIn, type Finding, mapOf, median, play, send, start } from "./runs.ts";

/** The most that a colony without a job may have, as a share of one with all five. */
const CLEARLY_WORSE = 0.8;

/** The ants that would have had the job start as something else, so that only the job is missing. */
function antsWithout(job: JobName | undefined, seed: number, minutes: number): number {
  const map = mapOf("meadow");
  if (job) {
    const instead = job === "explorer" ? "miner" : "explorer";
    map.colonies[0].ants = {
      ...STARTING_ANTS,
      [job]: 0,
      [instead]: STARTING_ANTS[instead] + STARTING_ANTS[job],
    };
  }
  const match = start(map, seed);
  // A daughter colony would start with every job.
  send(match, { type: "autopilot", on: false, area: "expansion" });
  if (job) send(match, { type: "mix", colony: 0, shares: { [job]: 0 } });
  play(match, minutes * 60);
  return antsIn(match);
}

export function everyJobMatters(seeds: readonly number[], minutes: number): Finding[] {
  const whole = seeds.map((seed) => antsWithout(undefined, seed, minutes));
  return JOBS.map((job) => {
    const denied = seeds.map((seed) => antsWithout(job, seed, minutes));
    const worse = denied.filter((ants, run) => ants < whole[run]).length;
    return {
      claim: `Without ${job}, the median colony has at most ${CLEARLY_WORSE * 100}% of the ants at ${minutes} minutes`,
      measured: `${median(denied)} against ${median(whole)}, and fewer in ${worse} of ${seeds.length} seeds`,
      holds: median(denied) <= median(whole) * CLEARLY_WORSE && worse >= seeds.length * 0.9,
    };
  });
}
