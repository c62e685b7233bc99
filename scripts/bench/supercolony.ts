// The largest shipped map beside real time: each tick with the frames for five pages, in peace and at war.
import { spawnSync } from "node:child_process";
import { type ColonyMap, TICKS_PER_MINUTE, TICKS_PER_SECOND } from "@formicary/protocol/colony";
import { summary } from "../soak/runs.ts";
import { watchAll } from "./kit/audience.ts";
import { MB, note, percentile, sum, timed, verdict, whole } from "./kit/figures.ts";
import { bustleOf, supercolonyOf, underWay } from "./kit/workloads.ts";

const ANTS = 100_000;
const MINUTES = 5;
const TICK_MS = 1000 / TICKS_PER_SECOND;

const GAMES: Record<string, { name: string; map(): ColonyMap }> = {
  shipped: { name: "As shipped", map: () => supercolonyOf(ANTS, 1) },
  brisk: { name: "With movement at 2", map: () => supercolonyOf(ANTS) },
  war: { name: "At war, with movement at 2", map: () => ({ ...supercolonyOf(ANTS), mode: "versus" }) },
};

function play(name: string, map: ColonyMap): void {
  const match = underWay(map);
  const start = bustleOf(match);
  const encode = watchAll(match);
  const [ticks, wholes]: number[][] = [[], []];
  while (ticks.length < MINUTES * TICKS_PER_MINUTE && !match.outcome) {
    const ticking = timed(() => match.step());
    ticks.push(ticking);
    wholes.push(ticking + timed(encode));
  }
  const rate = (wholes.length * 1000) / sum(wholes);
  const [median, p99, worst] = [50, 99, 100].map((percent) => percentile(wholes, percent));
  const peak = (process.resourceUsage().maxRSS * 1024) / MB;
  verdict(
    rate >= TICKS_PER_SECOND && p99 < TICK_MS && peak < 500,
    `${name}, 10 ticks a second with a p99 under 100 ms, in 500 MB`,
    `${whole(rate)} a second; median ${whole(median)} ms, p99 ${whole(p99)} ms, worst ${whole(worst)} ms; ${whole(peak)} MB`,
  );
  const fallen = sum(summary(match).colonies.map(({ deaths }) => deaths.combat));
  const encoding = 100 - (sum(ticks) * 100) / sum(wholes);
  note(`  ${whole(encoding)}% of that is encoding; ${whole(fallen)} ants fell in fights`);
  note(`  ${start}`);
  note(`  ${match.outcome ? `it ended at tick ${match.tick}` : bustleOf(match)}`);
}

const asked = GAMES[process.argv[2]];
if (asked) play(asked.name, asked.map());
else {
  // A process each, so that none is charged with another's memory.
  for (const game of Object.keys(GAMES))
    if (spawnSync(process.execPath, [process.argv[1], game], { stdio: "inherit" }).status !== 0)
      process.exitCode = 1;
}
