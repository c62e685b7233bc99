import "./finale.css";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Contest } from "../../colony/goals/contest.tsx";
import { verdictOf } from "../../colony/goals/wording.ts";
import { Control } from "../../page/control.tsx";
import { Icon } from "../../page/icon.tsx";
import { figure } from "../../page/numbers.ts";
import type { ReplayProps } from "./replay-play.ts";

/** Who won. It is no dialog, so that the scrubber stays within reach. */
export function Finale({ play }: ReplayProps): JSX.Element {
  const { ended, waiting } = play.viewing;
  const over = useComputed(() => ended.value && !waiting.value).value;
  return (
    <div aria-live="polite" class="finale-place">
      {over && <Result play={play} />}
    </div>
  );
}

function Result({ play }: ReplayProps): JSX.Element | null {
  const [away, setAway] = useState(false);
  if (away) return null;
  const { viewing, sight } = play;
  const { goal, outcome } = sight.overview.value.facts;
  const verdict = verdictOf(sight.overview.value, undefined);
  const { live } = viewing.listing.value;
  return (
    <section class="panel finale" aria-label="The end">
      <Icon name={verdict?.kind === "victory" ? "cup" : verdict?.kind === "queen" ? "queen" : "hourglass"} />
      <h2>{verdict?.title ?? "The recording ends here"}</h2>
      <p class="soft">
        {verdict?.text ??
          (live ? "The match goes on, and so does its recording." : "The match had not ended.")}
        {outcome?.score !== undefined && ` The score was ${figure(outcome.score)}.`}
      </p>
      {sight.contested.value && <Contest play={play} scores={goal.scores} />}
      <div class="row">
        <Control class="primary" onPress={(): void => viewing.playback.play()}>
          Watch again
        </Control>
        <Control onPress={(): void => setAway(true)}>See the map</Control>
      </div>
    </section>
  );
}
