import "./jobs.css";
import { forEachName, JOBS, type JobFacts, type JobName } from "@formicary/protocol/colony";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { Control } from "../../page/control.tsx";
import { touchScreen } from "../../page/device.ts";
import { Fold } from "../../page/fold.tsx";
import { Icon } from "../../page/icon.tsx";
import { Meter } from "../../page/meter.tsx";
import { figure } from "../../page/numbers.ts";
import { useRange } from "../../page/slider.tsx";
import { capitalised, JOB_STYLES } from "../jobs.ts";
import type { Play, PlayProps } from "../state/play.ts";

export const JOB_ROWS: readonly JobName[] = ["explorer", "warrior", "childcare", "miner", "foodmanager"];

export function Jobs({ play }: PlayProps): JSX.Element | null {
  const jobs = useComputed(() => play.sight.figures.value?.jobs).value;
  const automatic = useComputed(() => play.sight.owner.value.autopilot?.economy).value;
  if (!jobs) return null;
  const total = JOB_ROWS.reduce((sum, job) => sum + jobs[job].ants, 0);
  const anyHeld = JOB_ROWS.some((job) => jobs[job].held);
  return (
    <Fold spare={touchScreen.value} class="jobs" title={automatic && !anyHeld ? "Jobs · auto" : "Jobs"}>
      {anyHeld && (
        <Control
          class="release-all"
          barred={play.barred.value}
          onPress={(): void => release(play, JOBS, "Every job is automatic again.")}
        >
          All automatic
        </Control>
      )}
      <ul>
        {JOB_ROWS.map((job) => (
          <Row key={job} play={play} job={job} facts={jobs[job]} total={total} />
        ))}
      </ul>
    </Fold>
  );
}

interface RowProps extends PlayProps {
  job: JobName;
  facts: JobFacts;
  total: number;
}

/** The bar is the share that the job has, and the slider's thumb on it is the share aimed for. */
function Row({ play, job, facts: { ants, share, held, blocked }, total }: RowProps): JSX.Element {
  const name = capitalised(JOB_STYLES[job].many);
  const barred = play.barred.value;
  const range = useRange({
    value: share,
    barred,
    onSet(percent): Promise<boolean> {
      const command = { type: "mix", colony: play.sight.colonyId.value, shares: { [job]: percent } } as const;
      const slowly = job === "warrior" && percent > share ? " The queen must breed them." : "";
      return play.command(command, `${name}: aiming for ${percent}%.${slowly}`);
    },
  });
  const actual = Math.round((100 * ants) / Math.max(1, total));
  const aim = `${actual}% now, aiming for ${range.value}%${held || range.value !== share ? "" : " (auto)"}`;

  return (
    <li class={held ? "held" : undefined}>
      <span>
        {name}
        {blocked && (
          <b class="stalled" aria-hidden="true">
            !
          </b>
        )}
      </span>
      <span class="share">
        <Meter fraction={actual / 100} colour={JOB_STYLES[job].colour} />
        <input aria-label={name} aria-describedby={`${job}-note`} step={5} {...range} />
      </span>
      <span class="soft count">{figure(ants)}</span>
      {held && (
        <Control
          class="quiet release"
          label={`${share}%: make ${JOB_STYLES[job].many} automatic`}
          tip="Back to automatic"
          barred={barred}
          onPress={(): void => release(play, [job], `${name}: automatic again.`)}
        >
          {share}%
          <Icon name="close" />
        </Control>
      )}
      <p class="note" id={`${job}-note`}>
        <b aria-hidden="true">{name}: </b>
        {aim}
        {blocked && <span class="waiting">{blocked}</span>}
      </p>
    </li>
  );
}

function release(play: Play, jobs: readonly JobName[], heard: string): void {
  const shares = forEachName(jobs, () => "auto" as const);
  play.command({ type: "mix", colony: play.sight.colonyId.value, shares }, heard);
}
