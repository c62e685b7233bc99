import { untracked, useComputed, useSignalEffect } from "@preact/signals";
import type { ComponentChildren, FunctionComponent, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { compact } from "../page/device.ts";
import { usePaneKeys } from "./panes/pane-keys.ts";
import { type PaneProps, PaneView } from "./panes/pane-view.tsx";
import type { Play, Space } from "./state/play.ts";
import { openSheet, Tabs } from "./tabs.tsx";

export type Panels<Played> = readonly FunctionComponent<{ play: Played }>[];
type Dock = "plans" | "jobs" | "map" | "switches" | "alerts" | "feed" | "cards" | "hint" | "tools";

/** Which panels go where. `layout.ts` tells what each dock is for. */
export interface Layout<Played extends Play> {
  docks: Partial<Record<Dock, Panels<Played>>>;
  /** At the end of the top bar. On a phone, at the top of the Plans sheet. */
  extras: Panels<Played>;
  /** These keep beside an ant. On a phone, they are among the cards. */
  callouts: Panels<Played>;
  /** These place themselves, anywhere over the two views. */
  floating: Panels<Played>;
  /** These are pinned to the ground of one view. */
  overlays: Record<Space, readonly FunctionComponent<PaneProps>[]>;
}

interface FrameProps<Played extends Play> {
  play: Played;
  layout: Layout<Played>;
  topBar: ComponentChildren;
  notices: ComponentChildren;
  /** Under the two views, and as wide as both. */
  footer?: ComponentChildren;
}

export function panelsOf<Played>(play: Played, panels: Panels<Played>): JSX.Element[] {
  return panels.map((Panel) => <Panel key={Panel} play={play} />);
}

/** The two views and the docks round them, for a live match and a replay alike. */
export function ColonyFrame<Played extends Play>(props: FrameProps<Played>): JSX.Element {
  const { play, layout, topBar, notices, footer } = props;
  useEffect(() => play.sight.follow(), [play]);
  useHomeColony(play);
  usePaneKeys(play);
  const dock = (name: Dock, guests: Panels<Played> = []): JSX.Element => (
    <div class={`dock ${name}-dock`}>{panelsOf(play, [...guests, ...(layout.docks[name] ?? [])])}</div>
  );

  return (
    <div
      class={compact.value ? "colony-screen compact" : "colony-screen"}
      data-view={play.activeSpace}
      data-sheet={openSheet}
    >
      {topBar}
      <main class="field">
        <PaneView play={play} space="surface" overlays={layout.overlays.surface} />
        <PaneView play={play} space="nest" overlays={layout.overlays.nest} />
        <div class="docks">
          {dock("plans", compact.value ? layout.extras : [])}
          <div class="dock side-dock">
            <div class="dock view-dock">
              {dock("map")}
              {dock("switches")}
            </div>
            {dock("alerts")}
            {dock("feed")}
            {dock("cards", compact.value ? layout.callouts : [])}
          </div>
          {dock("jobs")}
          <div class="dock bottom-dock">
            {notices}
            {dock("hint")}
            {dock("tools")}
          </div>
        </div>
        {!compact.value && panelsOf(play, layout.callouts)}
        {panelsOf(play, layout.floating)}
      </main>
      {footer}
      {compact.value && <Tabs play={play} />}
    </div>
  );
}

/** On arriving, on taking a seat and on losing sight of a colony, turns to a living one: one's own, if one has any. */
function useHomeColony(play: Play): void {
  const { sight } = play;
  const ready = useComputed(
    () => sight.surface.value !== undefined && play.panes.surface.value !== undefined,
  );
  const player = useComputed(() => play.player.value?.number);
  const arrived = useRef(false);
  useSignalEffect(() => {
    if (sight.replacements.value > 0) untracked(() => play.showColony(sight.colonyId.value));
  });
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
