import { TICKS_PER_SECOND } from "@formicary/protocol/colony";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { ResultSheet } from "../../match/result-sheet.tsx";
import { startMatch } from "../../match/start.ts";
import type { IconName } from "../../page/icon.tsx";
import { clock, figure } from "../../page/numbers.ts";
import { Charts } from "../charts/charts.tsx";
import { totalOf } from "../charts/tallies.ts";
import { coloniesToMind } from "../news/watch.ts";
import type { LivePlay, LiveProps } from "../state/live-play.ts";
import { Objectives } from "./objectives.tsx";
import { Standings } from "./standings.tsx";
import { type Verdict, verdictOf } from "./wording.ts";

const EMBLEMS: Record<Verdict["kind"], IconName> = {
  victory: "cup",
  queen: "queen",
  time: "hourglass",
  outdone: "cup",
  draw: "hourglass",
};

export function Ending({ play }: LiveProps): JSX.Element | null {
  const { visit, sight } = play;
  const verdict = useComputed(() => verdictOf(sight.overview.value, visit.seat.value)).value;
  if (!verdict) return null;
  const contested = sight.contested.value;
  const { game, match, seed, home } = visit.roster.value;
  const rematches = contested && !home && visit.seat.value !== undefined;
  return (
    <ResultSheet
      visit={visit}
      mood={verdict.kind}
      icon={EMBLEMS[verdict.kind]}
      title={verdict.title}
      text={
        verdict.text +
        (contested ? ` The match took ${clock(visit.connection.tick / TICKS_PER_SECOND)}.` : "")
      }
      stay={contested ? "See the map" : "Keep looking"}
      playAgain={rematches ? undefined : (): Promise<void> => startMatch({ game, mapOfMatch: match, seed })}
    >
      {contested ? <Standings play={play} /> : <Totals play={play} />}
    </ResultSheet>
  );
}

function Totals({ play }: LiveProps): JSX.Element {
  return (
    <>
      <dl class="totals">
        {totalsOf(play).map(([name, value]) => (
          <div key={name}>
            <dt class="caption">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <Objectives objectives={play.sight.overview.value.facts.goal.objectives} />
      {coloniesToMind(play).length > 1 && <h3>{play.sight.colony.value.name} alone</h3>}
      <Charts play={play} />
    </>
  );
}

function totalsOf(play: LivePlay): [name: string, value: string][] {
  const { outcome, goal } = play.sight.overview.value.facts;
  const all = coloniesToMind(play).flatMap(({ figures }) => figures ?? []);
  const sum = (count: (figures: (typeof all)[number]) => number): string => figure(totalOf(all.map(count)));
  const totals: [string, string][] = [["Time", clock(play.visit.connection.tick / TICKS_PER_SECOND)]];
  if (outcome?.score !== undefined) totals.unshift(["Score", figure(outcome.score)]);
  if (goal.survival) totals.push(["Waves", figure(goal.survival.wave)]);
  if (all.length === 0) return totals;
  return [
    ...totals,
    ["Ants", sum(({ ants }) => ants)],
    ["Kills", sum(({ kills }) => totalOf(kills))],
    ["Deaths", sum(({ deaths }) => totalOf(deaths))],
  ];
}
