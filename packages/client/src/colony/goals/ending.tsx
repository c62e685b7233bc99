import "./ending.css";
import { TICKS_PER_SECOND } from "@formicary/protocol/colony";
import { RefusedError } from "@formicary/sdk";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Rematch } from "../../match/rematch.tsx";
import { startMatch } from "../../match/start.ts";
import { openMenu } from "../../menu/menu.tsx";
import { Icon, type IconName } from "../../page/icon.tsx";
import { clock, figure } from "../../page/numbers.ts";
import { WatchReplay } from "../../replays/record.tsx";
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

/** The end of the match. Once put away, it leaves a button that brings it back. */
export function Ending({ play }: LiveProps): JSX.Element | null {
  const [away, setAway] = useState(false);
  const verdict = useComputed(() => verdictOf(play.sight.overview.value, play.visit.seat.value)).value;
  if (!verdict) return null;
  if (!away) return <Result play={play} verdict={verdict} onClose={(): void => setAway(true)} />;
  return (
    <button type="button" class="primary see-result" onClick={(): void => setAway(false)}>
      See the result
    </button>
  );
}

function Result({ play, verdict, onClose }: LiveProps & { verdict: Verdict; onClose(): void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const contested = play.sight.contested.value;
  useLayoutEffect(() => {
    dialog.current?.showModal();
    // Not on a button, where a key that was meant for the game would press it.
    dialog.current?.focus();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={`panel ending ${verdict.kind}`}
      aria-label={verdict.title}
      tabIndex={-1}
      onClose={onClose}
    >
      <header>
        <Icon name={EMBLEMS[verdict.kind]} />
        <h2>{verdict.title}</h2>
        <p class="soft">
          {verdict.text}
          {contested && ` The match took ${clock(play.visit.connection.tick / TICKS_PER_SECOND)}.`}
          {play.visit.roster.value.home && " The next match starts by itself."}
        </p>
      </header>
      {contested ? <Standings play={play} /> : <Totals play={play} />}
      <WaysOn play={play} onStay={(): void => dialog.current?.close()} />
    </dialog>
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

function WaysOn({ play: { visit, sight }, onStay }: LiveProps & { onStay(): void }): JSX.Element {
  const contested = sight.contested.value;
  const rematches = contested && !visit.roster.value.home && visit.seat.value !== undefined;
  const [failure, setFailure] = useState<string>();
  const starting = useRef(false);

  async function playAgain(): Promise<void> {
    if (starting.current) return;
    starting.current = true;
    const { game, match, seed } = visit.roster.value;
    try {
      await startMatch({ game, mapOfMatch: match, seed });
    } catch (error) {
      if (!(error instanceof RefusedError)) throw error;
      setFailure(error.message);
    } finally {
      starting.current = false;
    }
  }

  return (
    <footer>
      {failure && (
        <p class="bad" role="alert">
          {failure}
        </p>
      )}
      <Rematch visit={visit} />
      {!rematches && (
        <button type="button" class="primary" onClick={playAgain}>
          Play again
        </button>
      )}
      <WatchReplay visit={visit} />
      <button type="button" onClick={openMenu}>
        New game
      </button>
      <button type="button" onClick={onStay}>
        {contested ? "See the map" : "Keep looking"}
      </button>
    </footer>
  );
}
