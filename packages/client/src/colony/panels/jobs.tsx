import "./jobs.css";
import type { JobName } from "@formicary/protocol/colony";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { Fold } from "../../page/fold.tsx";
import { Meter } from "../../page/meter.tsx";
import { figure } from "../../page/numbers.ts";
import { capitalised, JOB_STYLES } from "../jobs.ts";
import type { PlayProps } from "../state/play.ts";

const ROWS: readonly JobName[] = ["explorer", "warrior", "childcare", "miner", "foodmanager"];
/** The share of the colony that fills a bar, unless one job has more. */
const FULL_BAR = 0.6;

export function Jobs({ play }: PlayProps): JSX.Element | null {
  const jobs = useComputed(() => play.sight.figures.value?.jobs).value;
  const automatic = useComputed(() => play.sight.owner.value.autopilot.economy).value;
  if (!jobs) return null;
  const counts = ROWS.map((job) => jobs[job].ants);
  const full = Math.max(1, FULL_BAR * counts.reduce((sum, count) => sum + count), ...counts);
  const auto = automatic && !ROWS.some((job) => jobs[job].held);
  return (
    <Fold class="jobs" title={auto ? "Jobs · auto" : "Jobs"}>
      <ul>
        {ROWS.map((job) => (
          <li key={job} title={`Aiming for ${jobs[job].share}%`}>
            <span>{capitalised(JOB_STYLES[job].many)}</span>
            <Meter fraction={jobs[job].ants / full} colour={JOB_STYLES[job].colour} />
            <span class="soft">{figure(jobs[job].ants)}</span>
          </li>
        ))}
      </ul>
    </Fold>
  );
}
