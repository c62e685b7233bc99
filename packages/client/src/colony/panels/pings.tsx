import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { shortcut, useShortcut } from "../../input/shortcuts.ts";
import { Control } from "../../page/control.tsx";
import { Icon } from "../../page/icon.tsx";
import { tell } from "../../page/notice.tsx";
import { jumpTo } from "../state/jump.ts";
import type { LiveProps } from "../state/live-play.ts";
import { hearPings, sendPing } from "../state/pings.ts";
import type { Pinged } from "../state/play.ts";
import { pingTool } from "../tools/ping.ts";
import { toggleTool } from "../tools/toolbox.ts";

const PING = shortcut("Tools", "Ping the place under the pointer", "q");
const LOOK = shortcut("Looking", "Jump to the latest ping", "l");

/** The way to the place that someone else has just pointed out. */
export function Pings({ play }: LiveProps): JSX.Element {
  const { sight, visit } = play;
  useEffect(() => hearPings(play), [play]);
  const fresh = play.pings.value.findLast(({ person }) => person !== visit.connection.person);
  const latest = useRef<Pinged>(undefined);
  latest.current = fresh ?? latest.current;

  function look(): void {
    if (latest.current) jumpTo(play, sight.colonyId.value, latest.current);
    else tell("Nobody has pinged yet.");
  }
  useShortcut(LOOK, look);
  useShortcut(PING, () => {
    const pane = play.panes[play.activeSpace.value].value;
    if (pane?.pointer.value) sendPing(play, pane, pane.pointer.value);
    else toggleTool(play, pingTool);
  });

  const nest = fresh?.nest === undefined ? undefined : sight.overview.peek().facts.colonies[fresh.nest];
  return (
    <div class={fresh ? "alerts" : "unseen"} aria-live="polite">
      {fresh && (
        <Control class="panel" tip="Go there (L)" onPress={look}>
          <Icon name="ping" />
          <span>
            <b>{fresh.name}</b> pinged {nest ? `the nest of ${nest.name}` : "the surface"}
          </span>
        </Control>
      )}
    </div>
  );
}
