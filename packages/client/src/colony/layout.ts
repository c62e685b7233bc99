import { Ledger, LedgerSwitch } from "./charts/ledger.tsx";
import type { Layout, Panels } from "./frame.tsx";
import { Ending } from "./goals/ending.tsx";
import { GoalLine, Goals } from "./goals/goals.tsx";
import { OutCard } from "./goals/out-card.tsx";
import { Beacon } from "./hints/beacon.tsx";
import { HintCard } from "./hints/hint-card.tsx";
import { Minimap } from "./minimap/minimap.tsx";
import { AccountCard } from "./panels/account-card.tsx";
import { Alerts } from "./panels/alerts.tsx";
import { AntCard } from "./panels/ant-card.tsx";
import { Autopilot } from "./panels/autopilot.tsx";
import { ColonySwitcher } from "./panels/colony-switcher.tsx";
import { CreatureCard } from "./panels/creature-card.tsx";
import { Feed } from "./panels/feed.tsx";
import { Figures } from "./panels/figures.tsx";
import { FlagCard } from "./panels/flag-card.tsx";
import { Following } from "./panels/following.tsx";
import { FoundingCard } from "./panels/founding-card.tsx";
import { GroupCard } from "./panels/group-card.tsx";
import { Help, HelpSwitch } from "./panels/help.tsx";
import { Jobs } from "./panels/jobs.tsx";
import { NurseryCard } from "./panels/nursery-card.tsx";
import { JobsLegend, OverlaySwitches } from "./panels/overlays.tsx";
import { Pings } from "./panels/pings.tsx";
import { Possession } from "./panels/possession.tsx";
import { QueenCard } from "./panels/queen-card.tsx";
import { Recording } from "./panels/recording.tsx";
import { Sound } from "./panels/sound.tsx";
import { StoreCard } from "./panels/store-card.tsx";
import { Thinking } from "./panels/thinking.tsx";
import { Time } from "./panels/time.tsx";
import { Toolbar } from "./panels/toolbar.tsx";
import { ColonyLabels } from "./panes/colony-labels.tsx";
import { PingMarks } from "./panes/ping-marks.tsx";
import { RoomLabels } from "./panes/room-labels.tsx";
import type { LivePlay } from "./state/live-play.ts";
import { Abroad } from "./war/abroad.tsx";
import { RivalCard } from "./war/rival-card.tsx";

export const TOP_BAR: Panels<LivePlay> = [ColonySwitcher, Figures, Time];

/**
 * Where each kind of thing goes. Panels stack in a dock from the top, and one with nothing to say renders
 * null. Docks let the pointer through, so a panel takes it with the class `panel` or `pointer-events: auto`.
 *
 * A phone shows one view at a time, `play.activeSpace`, and three docks become sheets that its tabs open.
 * To style for it, write `.compact .my-panel`; in code, read `compact` from `page/device.ts`.
 */
export const LAYOUT: Layout<LivePlay> = {
  docks: {
    /** Goals and thinking, in the surface's top left corner. On a phone, the Plans sheet. */
    plans: [Goals, Thinking],
    /** The bottom left corner. On a phone, the Jobs sheet. */
    jobs: [Jobs],
    /** The minimap, in the bottom right corner. On a phone, the top of the View sheet. */
    map: [Minimap],
    /**
     * Icon buttons for overlays, charts, sound and help, in one strip in the nest's sky. On a phone, rows of
     * the View sheet, with each button's `aria-label` written beside it.
     */
    switches: [OverlaySwitches, LedgerSwitch, Recording, Sound, HelpSwitch],
    /** Below the switches. On a phone, across the top of the view, so keep them to a line each. */
    alerts: [GoalLine, JobsLegend, Alerts, Abroad, Pings],
    /** Above the minimap. On a phone, below the alerts, and only its last line. */
    feed: [Feed],
    /** Inspectors, below the feed so that its lines do not shift them. On a phone, a sheet above the tools. */
    cards: [
      OutCard,
      AccountCard,
      QueenCard,
      NurseryCard,
      CreatureCard,
      StoreCard,
      FlagCard,
      FoundingCard,
      RivalCard,
    ],
    /** Above the tools. On a phone, at the top of the view, unless it would hide the nest there. */
    hint: [HintCard],
    /** The group's card, the possession bar and the toolbar, along the bottom. On a phone, as wide as it. */
    tools: [Following, GroupCard, Possession, Toolbar],
  },
  extras: [Autopilot],
  callouts: [AntCard],
  floating: [Ledger, Ending, Help],
  overlays: { surface: [Beacon, ColonyLabels, PingMarks], nest: [Beacon, RoomLabels, PingMarks] },
};
