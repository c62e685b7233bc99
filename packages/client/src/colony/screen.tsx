import "./screen.css";
import "./compact.css";
import type { Command, Layers } from "@formicary/protocol/colony";
import { untracked, useComputed, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Announcements } from "../match/announcements.tsx";
import { TopBar } from "../match/top-bar.tsx";
import type { Visit, VisitProps } from "../match/visit.ts";
import { PlainScreen, WaysOn } from "../menu/plain-screen.tsx";
import { compact } from "../page/device.ts";
import { CALLOUTS, DOCKS, FLOATING, OVERLAYS, type Panels, TOP_BAR, TOP_BAR_EXTRAS } from "./layout.ts";
import { usePaneKeys } from "./panes/pane-keys.ts";
import { PaneView } from "./panes/pane-view.tsx";
import { Play, type PlayProps } from "./state/play.ts";
import { openSheet, Tabs } from "./tabs.tsx";

/** Waits for the first overview, so that no panel has to do without one. */
export function ColonyScreen(props: VisitProps): JSX.Element {
  const visit = props.visit as Visit<Layers, Command>;
  const [play, setPlay] = useState<Play>();
  const [failure, setFailure] = useState<string>();
  useEffect(() => {
    const { connection } = visit;
    connection.watch(["overview"]).then((answer) => {
      const overview = connection.view("overview");
      if (!answer.ok) setFailure(answer.refusal.message);
      else if (overview) setPlay(new Play(visit, overview));
    });
  }, [visit]);
  if (failure !== undefined) {
    return (
      <PlainScreen title="This match cannot be shown" text={failure}>
        <WaysOn canRetry />
      </PlainScreen>
    );
  }
  return play ? <Screen play={play} /> : <PlainScreen title="Formicary" text="Finding the colony…" />;
}

function Screen({ play }: PlayProps): JSX.Element {
  useEffect(() => play.sight.follow(), [play]);
  useHomeColony(play);
  usePaneKeys(play);
  const seat = useComputed(() => play.sight.owner.value.name);
  const contending = useComputed(
    () =>
      play.player.value?.lost === false && play.sight.players.value.length > 1 && !play.sight.outcome.value,
  );
  const surrender = (): void => void play.command({ type: "surrender" }, "You have surrendered.");
  const all = (panels: Panels): JSX.Element[] => panels.map((Panel) => <Panel key={Panel} play={play} />);
  const dock = (name: keyof typeof DOCKS, guests: Panels = []): JSX.Element => (
    <div class={`dock ${name}-dock`}>{all([...guests, ...DOCKS[name]])}</div>
  );

  return (
    <div
      class={compact.value ? "colony-screen compact" : "colony-screen"}
      data-view={play.activeSpace}
      data-sheet={openSheet}
    >
      <TopBar visit={play.visit} seatOnScreen={seat} onSurrender={contending.value ? surrender : undefined}>
        {all(TOP_BAR)}
        {!compact.value && all(TOP_BAR_EXTRAS)}
      </TopBar>
      <main class="field">
        <PaneView play={play} space="surface" overlays={OVERLAYS.surface} />
        <PaneView play={play} space="nest" overlays={OVERLAYS.nest} />
        <div class="docks">
          {dock("plans", compact.value ? TOP_BAR_EXTRAS : [])}
          <div class="dock side-dock">
            <div class="dock view-dock">
              {dock("map")}
              {dock("switches")}
            </div>
            {dock("alerts")}
            {dock("feed")}
            {dock("cards", compact.value ? CALLOUTS : [])}
          </div>
          {dock("jobs")}
          <div class="dock bottom-dock">
            <Announcements visit={play.visit} />
            {dock("hint")}
            {dock("tools")}
          </div>
        </div>
        {!compact.value && all(CALLOUTS)}
        {all(FLOATING)}
      </main>
      {compact.value && <Tabs play={play} />}
    </div>
  );
}

/** On arriving and on taking a seat, turns to a living colony: one's own, if one has any. */
function useHomeColony(play: Play): void {
  const { sight } = play;
  const ready = useComputed(
    () => sight.surface.value !== undefined && play.panes.surface.value !== undefined,
  );
  const player = useComputed(() => play.player.value?.number);
  const arrived = useRef(false);
  useSignalEffect(() => {
    const own = player.value;
    if (!ready.value) return;
    untracked(() => {
      const choices = sight.colonies.value.filter(
        (colony) => colony.queenAlive && (own === undefined || colony.player === own),
      );
      const stays = arrived.current && choices.includes(sight.colony.value);
      if (!stays && choices.length > 0) play.showColony(choices[0].id);
      arrived.current = true;
    });
  });
}
