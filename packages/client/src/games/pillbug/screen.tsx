import "./screen.css";
import {
  floorOf,
  HELD,
  isOnLeaf,
  type PillbugFacts,
  type PillbugView,
  TICKS_PER_SECOND,
  WAVE_TICKS,
} from "@formicary/protocol/pillbug";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import type { VisitProps } from "../../match/visit.ts";
import { clock } from "../../page/numbers.ts";
import type { ViewingProps } from "../../replays/viewing.ts";
import { GameScreen, Pause, Reading, ReplayScreen, WAITING } from "../shell/screen.tsx";
import { type Showing, useLiveView, useReplayedView } from "../shell/watching.ts";
import { Ending } from "./ending.tsx";
import { LiveField, ReplayedField } from "./field.tsx";
import { PillbugGuide, Reminder } from "./guide.tsx";

interface Shows {
  shown: Showing<PillbugView>;
}

export function Screen({ visit }: VisitProps): JSX.Element {
  const shown = useLiveView<PillbugView>(visit, "court");
  // Thirty views come in a second, and only the small parts that read them are rendered that often.
  const isReady = useComputed(() => shown.value !== undefined);
  return isReady.value ? <Pillbug visit={visit} shown={shown as Showing<PillbugView>} /> : WAITING;
}

function Pillbug({ visit, shown }: VisitProps & Shows): JSX.Element {
  const { mode, ruleset } = shown.peek().view.facts;
  const controls = (
    <>
      <Pause visit={visit} />
      <PillbugGuide mode={mode} ruleset={ruleset} />
    </>
  );
  return (
    <GameScreen
      class="pillbug"
      visit={visit}
      readings={<Readings shown={shown} />}
      controls={controls}
      footer={<Reminder mode={mode} ruleset={ruleset} />}
    >
      <LiveField visit={visit} shown={shown} />
      <Prompt visit={visit} shown={shown} />
    </GameScreen>
  );
}

export function Replay({ viewing }: ViewingProps): JSX.Element {
  const shown = useReplayedView<PillbugView>(viewing, "court");
  return (
    <ReplayScreen class="pillbug" viewing={viewing} readings={<Readings shown={shown} />}>
      <ReplayedField viewing={viewing} shown={shown} />
    </ReplayScreen>
  );
}

function Readings({ shown }: Shows): JSX.Element {
  const { facts, grids } = shown.value.view;
  const { mode, score, ticks } = facts;
  return (
    <>
      <Reading name="Score">{score}</Reading>
      {mode === "waves" ? (
        <Reading name="Next row">
          {Math.ceil((WAVE_TICKS - (ticks % WAVE_TICKS)) / TICKS_PER_SECOND)} s
        </Reading>
      ) : (
        <Reading name="Left">{grids.bricks.cells.filter(Boolean).length}</Reading>
      )}
      <Reading name="Time" minor>
        {clock(ticks / TICKS_PER_SECOND)}
      </Reading>
    </>
  );
}

function Prompt({ visit, shown }: VisitProps & Shows): JSX.Element {
  const { facts } = shown.value.view;
  if (facts.status !== "playing") return <Ending visit={visit} facts={facts} />;
  const mayServe = visit.seat.value !== undefined && !visit.pace.value.paused;
  const text = facts.waiting ? "The game waits for its players" : mayServe && invitationOf(facts);
  // It keeps out of the way of the ball.
  const depth = facts.ball.y / floorOf(facts);
  return (
    <div class={depth > 0.35 && depth < 0.85 ? "pillbug-prompt high" : "pillbug-prompt"} role="status">
      {text && <p class="panel">{text}</p>}
    </div>
  );
}

function invitationOf(facts: PillbugFacts): string | undefined {
  if (facts.rest !== HELD) return undefined;
  const how = matchMedia("(hover: none)").matches ? "Slide to move. Tap" : "Click or press Space";
  return `${how} to ${isOnLeaf(facts) ? "serve" : "play on"}`;
}
