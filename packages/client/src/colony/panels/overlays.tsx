import "./overlays.css";
import { JOBS } from "@formicary/protocol/colony";
import { signal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { shortcut, useShortcut } from "../../input/shortcuts.ts";
import { Control } from "../../page/control.tsx";
import { Icon, type IconName } from "../../page/icon.tsx";
import { tell } from "../../page/notice.tsx";
import { jobBadge, type Overlay } from "../../stage/index.ts";
import { capitalised, JOB_STYLES } from "../jobs.ts";
import type { PlayProps } from "../state/play.ts";

const CYCLE = shortcut("Looking", "Show the next overlay: scent, jobs, planned work or none", "v");

const SWITCHES: readonly { overlay: Overlay; name: string; icon: IconName; shows: string }[] = [
  { overlay: "scent", name: "Show scent", icon: "scent", shows: "the scent that leads to food" },
  { overlay: "jobs", name: "Show jobs", icon: "roles", shows: "each ant's job" },
  { overlay: "plans", name: "Show plans", icon: "blueprint", shows: "planned work" },
];

const shown = signal<ReadonlySet<Overlay>>(new Set());

export function OverlaySwitches({ play }: PlayProps): JSX.Element {
  useSignalEffect(() => {
    for (const pane of Object.values(play.panes)) pane.value?.stage.overlay(shown.value);
  });
  useShortcut(CYCLE, () => {
    const next = SWITCHES.at(SWITCHES.findLastIndex(({ overlay }) => shown.value.has(overlay)) + 1);
    shown.value = new Set(next && [next.overlay]);
    tell(next ? `Showing ${next.shows}.` : "The overlays are off.");
  });

  function toggle(overlay: Overlay): void {
    const next = new Set(shown.value);
    if (!next.delete(overlay)) next.add(overlay);
    shown.value = next;
  }
  return (
    <>
      {SWITCHES.map(({ overlay, name, icon, shows }) => (
        <Control
          key={overlay}
          class="quiet"
          label={name}
          tip={`Show ${shows} (V)`}
          pressed={shown.value.has(overlay)}
          onPress={(): void => toggle(overlay)}
        >
          <Icon name={icon} />
        </Control>
      ))}
    </>
  );
}

export function JobsLegend(): JSX.Element | null {
  if (!shown.value.has("jobs")) return null;
  return (
    <ul class="panel jobs-legend" aria-label="Key to the jobs overlay">
      {JOBS.map((job, number) => (
        <li key={job}>
          <span aria-hidden="true" style={{ color: JOB_STYLES[job].colour }}>
            {jobBadge(number).glyph}
          </span>{" "}
          {capitalised(JOB_STYLES[job].many)}
        </li>
      ))}
    </ul>
  );
}
