import type { Layers } from "@formicary/protocol/colony";
import { effect, untracked } from "@preact/signals";
import type { FunctionComponent, JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { ColonyFrame, type Layout } from "../../colony/frame.tsx";
import { GoalLine, Goals } from "../../colony/goals/goals.tsx";
import { Minimap } from "../../colony/minimap/minimap.tsx";
import { Alerts } from "../../colony/panels/alerts.tsx";
import { ColonySwitcher } from "../../colony/panels/colony-switcher.tsx";
import { Feed } from "../../colony/panels/feed.tsx";
import { Figures } from "../../colony/panels/figures.tsx";
import { HelpSwitch, WatchersHelp } from "../../colony/panels/help.tsx";
import { JobsLegend, OverlaySwitches } from "../../colony/panels/overlays.tsx";
import { Sound } from "../../colony/panels/sound.tsx";
import { Thinking } from "../../colony/panels/thinking.tsx";
import { ColonyLabels } from "../../colony/panes/colony-labels.tsx";
import { RoomLabels } from "../../colony/panes/room-labels.tsx";
import { Abroad } from "../../colony/war/abroad.tsx";
import { Notice } from "../../page/notice.tsx";
import { ReplayTopBar } from "../top-bar.tsx";
import { Transport } from "../transport.tsx";
import type { Viewing, ViewingProps } from "../viewing.ts";
import { Finale } from "./finale.tsx";
import { JobCounts } from "./job-counts.tsx";
import { momentsOf } from "./moments.ts";
import { ReplayPlay, type ReplayProps } from "./replay-play.ts";
import { SeenCard } from "./seen-card.tsx";

/** For a panel that holds on to what it has shown, which after a seek would be another moment's. */
function afresh(Panel: FunctionComponent<ReplayProps>): FunctionComponent<ReplayProps> {
  return ({ play }) => <Panel key={play.sight.cuts.value} play={play} />;
}

/** Only panels that give no orders and ask the server nothing. */
const LAYOUT: Layout<ReplayPlay> = {
  docks: {
    plans: [Goals, Thinking],
    jobs: [JobCounts],
    map: [Minimap],
    switches: [OverlaySwitches, Sound, HelpSwitch],
    alerts: [GoalLine, JobsLegend, afresh(Alerts), Abroad],
    feed: [afresh(Feed)],
    cards: [SeenCard],
  },
  extras: [],
  callouts: [],
  floating: [Finale, WatchersHelp],
  overlays: { surface: [ColonyLabels], nest: [RoomLabels] },
};

export function ColonyReplay(props: ViewingProps): JSX.Element {
  const viewing = props.viewing as Viewing<Layers>;
  const play = useMemo(() => {
    const overview = viewing.playback.view("overview");
    if (!overview) throw new RangeError("The replay has no overview");
    return new ReplayPlay(viewing, overview);
  }, [viewing]);
  const moments = useMemo(() => momentsOf(play), [play]);
  useEffect(() => followCuts(play), [play]);

  function seatsInPlay(): string[] {
    const { players, outcome } = play.sight.overview.peek().facts;
    return outcome ? [] : players.filter(({ lost }) => !lost).map(({ name }) => name);
  }
  const topBar = (
    <ReplayTopBar viewing={viewing} seatsInPlay={seatsInPlay}>
      <ColonySwitcher play={play} />
      <Figures play={play} />
    </ReplayTopBar>
  );
  const notices = (
    <div class="announcements">
      <Notice />
    </div>
  );
  const footer = <Transport viewing={viewing} moments={moments} />;
  return <ColonyFrame play={play} layout={LAYOUT} topBar={topBar} notices={notices} footer={footer} />;
}

/** Where a cut takes away the colony on screen, the surface goes to the one in its place. Returns a way to stop. */
function followCuts(play: ReplayPlay): () => void {
  const { cuts, colonyId } = play.sight;
  let seen = { cuts: cuts.peek(), colony: colonyId.peek() };
  return effect(() => {
    const replaced = cuts.value !== seen.cuts && colonyId.value !== seen.colony;
    seen = { cuts: cuts.value, colony: colonyId.value };
    if (replaced) untracked(() => play.showColony(seen.colony));
  });
}
