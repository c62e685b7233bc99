// The largest shipped map beside real time: each tick with the frames for five pages, in peace and at war.
import { type ColonyMap, TICKS_PER_MINUTE, TICKS_PER_SECOND } from "@formicary/protocol/colony";
import { summary } from "../soak/runs.ts";
import { watchAll } from "./audience.ts";
import { MB, note, percentile, sum, timed, verdict, whole } from "./figures.ts";
import { bustleOf, supercolonyOf, underWay } from "./workloads.ts";

const ANTS = 100_000;
const MINUTES = 5;
const TICK_MS = 1000 / TICKS_PER_SECOND;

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
  const [rate, p99] = [(wholes.length * 1000) / sum(wholes), percentile(wholes, 99)];
  const fallen = sum(summary(match).colonies.map(({ deaths }) => deaths.combat));
  verdict(
    rate >= TICKS_PER_SECOND && p99 < TICK_MS,
    `${name}, 10 ticks a second with a p99 under 100 ms`,
    `${whole(rate)} a second; median ${whole(percentile(wholes, 50))} ms, p99 ${whole(p99)} ms, worst ${whole(Math.max(...wholes))} ms`,
  );
  note(
    `  ${whole(100 - (sum(ticks) * 100) / sum(wholes))}% of that is encoding; ${whole(fallen)} ants fell in fights`,
  );
  note(`  ${start}`);
  note(`  ${match.outcome ? `it ended at tick ${match.tick}` : bustleOf(match)}`);
}

play("As shipped", supercolonyOf(ANTS, 1));
play("With movement at 2", supercolonyOf(ANTS));
play("At war, with movement at 2", { ...supercolonyOf(ANTS), mode: "versus" });
const peak = (process.resourceUsage().maxRSS * 1024) / MB;
verdict(peak < 500, "Under 500 MB", `a peak of ${whole(peak)} MB resident`);
