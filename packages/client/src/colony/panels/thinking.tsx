import "./thinking.css";
import type { Thought } from "@formicary/protocol/colony";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { useCalm } from "../../page/calm.ts";
import { compact } from "../../page/device.ts";
import { Fold } from "../../page/fold.tsx";
import { newestFirst } from "../news/thoughts.ts";
import type { PlayProps } from "../state/play.ts";

const FEW_THOUGHTS = 2;
const READING_MS = 3000;

export function Thinking({ play }: PlayProps): JSX.Element | null {
  const known = useComputed(() => play.sight.figures.value !== undefined).value;
  if (!known) return null;
  return (
    <Fold spare class="thinking" title="The colony is thinking">
      <Thoughts key={`${play.sight.colonyId.value} ${play.sight.cuts.value}`} play={play} />
    </Fold>
  );
}

/** The latest changes of mind, each in its area's place so that lines do not swap about. */
function Thoughts({ play }: PlayProps): JSX.Element {
  const { sight } = play;
  const [all, setAll] = useState(false);
  const latest = useComputed(() =>
    sight.colony.value.queenAlive ? sight.figures.value?.thinking : undefined,
  );
  const thoughts = useCalm(latest, READING_MS) ?? [];
  const byAge = useRef<Thought[]>([]);
  byAge.current = newestFirst(byAge.current, thoughts);
  const silence = useComputed(() => {
    if (!sight.colony.value.queenAlive) return "Its queen is dead.";
    const planning = Object.values(sight.owner.value.autopilot ?? {}).some(Boolean);
    return planning ? "Nothing needs deciding just now." : "The autopilot is off, so it makes no plans.";
  }).value;

  const folds = !compact.value && thoughts.length > FEW_THOUGHTS;
  const shown = folds && !all ? byAge.current.slice(0, FEW_THOUGHTS) : thoughts;
  return (
    <>
      {thoughts
        .filter((thought) => shown.includes(thought))
        .map(({ area, doing, because }) => (
          <p key={area}>
            <b>{doing}</b>
            <span class="soft">{because}</span>
          </p>
        ))}
      {thoughts.length === 0 && <p class="soft">{silence}</p>}
      {folds && (
        <button type="button" class="quiet more" onClick={(): void => setAll(!all)}>
          {all ? "Show fewer" : `Show ${thoughts.length - FEW_THOUGHTS} more`}
        </button>
      )}
    </>
  );
}
