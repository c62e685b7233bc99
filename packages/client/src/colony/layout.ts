import type { FunctionComponent } from "preact";
import { AntCard } from "./panels/ant-card.tsx";
import { Autopilot } from "./panels/autopilot.tsx";
import { ColonySwitcher } from "./panels/colony-switcher.tsx";
import { Ending } from "./panels/ending.tsx";
import { Feed } from "./panels/feed.tsx";
import { Figures } from "./panels/figures.tsx";
import { GroupCard } from "./panels/group-card.tsx";
import { Jobs } from "./panels/jobs.tsx";
import { Thinking } from "./panels/thinking.tsx";
import { Time } from "./panels/time.tsx";
import { Toolbar } from "./panels/toolbar.tsx";
import { ColonyLabels } from "./panes/colony-labels.tsx";
import type { PaneProps } from "./panes/pane-view.tsx";
import { RoomLabels } from "./panes/room-labels.tsx";
import type { PlayProps, Space } from "./state/play.ts";

export type Panels = readonly FunctionComponent<PlayProps>[];

export const TOP_BAR: Panels = [ColonySwitcher, Figures, Time, Autopilot];

/** Panels stack in these places, from the top. */
export const DOCKS: Record<string, Panels> = {
  "top-left": [Thinking],
  "bottom-left": [Jobs],
  bottom: [GroupCard, Toolbar],
  "bottom-right": [Feed],
};

/** These place themselves, anywhere over the two views. */
export const FLOATING: Panels = [AntCard, Ending];

/** These are pinned to the ground of one view. */
export const OVERLAYS: Record<Space, readonly FunctionComponent<PaneProps>[]> = {
  surface: [ColonyLabels],
  nest: [RoomLabels],
};
