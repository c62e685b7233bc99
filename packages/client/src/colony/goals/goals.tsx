import "./goals.css";
import type { Goal } from "@formicary/protocol/colony";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { Control } from "../../page/control.tsx";
import { compact } from "../../page/device.ts";
import { Fold } from "../../page/fold.tsx";
import { duration, figure } from "../../page/numbers.ts";
import { jumpTo } from "../state/jump.ts";
import type { Play, PlayProps } from "../state/play.ts";
import { openSheet } from "../tabs.tsx";
import { Contest, useTruce } from "./contest.tsx";
import { Objectives } from "./objectives.tsx";
import { bearing } from "./wording.ts";

const SOON_SECONDS = 15;

/** What the match is played for. A sandbox with one side has nothing to show. */
export function Goals({ play }: PlayProps): JSX.Element | null {
  const goal = useGoal(play);
  const { objectives, survival, secondsLeft, scores } = goal;
  const contested = play.sight.contested.value;
  if (objectives.length === 0 && !survival && !contested) return null;
  const left =
    secondsLeft === undefined || play.sight.outcome.value ? "" : ` · ${duration(secondsLeft)} left`;
  return (
    <Fold class="goals" title={`${titleOf(goal)}${left}`}>
      {survival && !play.sight.outcome.value && <NextWave play={play} survival={survival} />}
      <Objectives objectives={objectives} />
      {contested && <Contest play={play} scores={scores} />}
    </Fold>
  );
}

function titleOf({ mode, survival, objectives }: Goal): string {
  if (survival) return `Survival · score ${figure(survival.score)}`;
  if (mode === "versus") return "Versus";
  return objectives.length > 0 ? "Objectives" : "Sides";
}

/** A phone keeps its goals in a sheet, so this line keeps their clock in sight. */
export function GoalLine({ play }: PlayProps): JSX.Element | null {
  const { objectives, survival, secondsLeft, scores } = useGoal(play);
  const truce = useTruce(play);
  if (!compact.value || play.sight.outcome.value) return null;
  const score = scores?.[play.player.value?.team ?? -1];
  const met = objectives.filter(({ have, need }) => have >= need).length;
  const parts = [
    truce > 0 && `Truce ${duration(truce)}`,
    score !== undefined && `Score ${figure(score)}`,
    survival && `Wave ${survival.wave + 1} in ${duration(survival.secondsToNext)}`,
    objectives.length > 0 && `${met} of ${objectives.length} objectives`,
    secondsLeft !== undefined && `${duration(secondsLeft)} left`,
  ].filter(Boolean);
  if (parts.length === 0) return null;
  function open(): void {
    openSheet.value = "plans";
  }
  return (
    <Control class="panel goal-line" onPress={open}>
      {parts.join(" · ")}
    </Control>
  );
}

function useGoal({ sight }: Play): Goal {
  return useComputed(() => sight.overview.value.facts.goal).value;
}

function NextWave({ play, survival }: PlayProps & Required<Pick<Goal, "survival">>): JSX.Element {
  const { wave, secondsToNext, next } = survival;
  const colony = play.sight.colony.peek();
  return (
    <div class="row">
      <p class="grow next-wave">
        <b class={secondsToNext <= SOON_SECONDS ? "bad" : undefined}>
          Wave {wave + 1} in {duration(secondsToNext)}
        </b>
        <span class="soft">
          {figure(next.creatures)} strong, from the {bearing(colony, next)}
        </span>
      </p>
      <Control tip="Look where it will come from" onPress={(): void => jumpTo(play, colony.id, next)}>
        Look
      </Control>
    </div>
  );
}
