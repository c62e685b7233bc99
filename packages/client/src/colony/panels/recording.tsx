import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { RecordSwitch } from "../../replays/record.tsx";
import type { LiveProps } from "../state/live-play.ts";

/** A match with an end is always recorded, so only a sandbox has the switch. */
export function Recording({ play }: LiveProps): JSX.Element | null {
  const endless = useComputed(() => {
    const { goal, outcome } = play.sight.overview.value.facts;
    return (
      goal.mode === "sandbox" && goal.objectives.length === 0 && goal.secondsLeft === undefined && !outcome
    );
  }).value;
  return endless ? <RecordSwitch visit={play.visit} /> : null;
}
