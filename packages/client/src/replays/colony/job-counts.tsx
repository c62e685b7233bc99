import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { capitalised, JOB_STYLES } from "../../colony/jobs.ts";
import { JOB_ROWS } from "../../colony/panels/jobs.tsx";
import type { PlayProps } from "../../colony/state/play.ts";
import { Fold } from "../../page/fold.tsx";
import { Meter } from "../../page/meter.tsx";
import { figure } from "../../page/numbers.ts";
import "./job-counts.css";

/** The jobs panel without its sliders. */
export function JobCounts({ play }: PlayProps): JSX.Element | null {
  const jobs = useComputed(() => play.sight.figures.value?.jobs).value;
  if (!jobs) return null;
  const total = JOB_ROWS.reduce((sum, job) => sum + jobs[job].ants, 0);
  return (
    <Fold spare class="jobs job-counts" title="Jobs">
      <ul>
        {JOB_ROWS.map((job) => (
          <li key={job}>
            <span>{capitalised(JOB_STYLES[job].many)}</span>
            <Meter fraction={jobs[job].ants / Math.max(1, total)} colour={JOB_STYLES[job].colour} />
            <span class="soft count">{figure(jobs[job].ants)}</span>
          </li>
        ))}
      </ul>
    </Fold>
  );
}
