import "./alerts.css";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { shortcut, useShortcut } from "../../input/shortcuts.ts";
import { useCalm } from "../../page/calm.ts";
import { Control } from "../../page/control.tsx";
import { compact } from "../../page/device.ts";
import { Icon } from "../../page/icon.tsx";
import { tell } from "../../page/notice.tsx";
import { type ColonyAlert, rankedAlerts } from "../news/alerts.ts";
import { coloniesToMind } from "../news/watch.ts";
import { jumpTo } from "../state/jump.ts";
import type { PlayProps } from "../state/play.ts";

const JUMP = shortcut("Colony", "Jump to the top alert", "j");
const REDRAW_MS = 1500;
const MOST_SHOWN = 2;

/** What needs attention now, in any of one's colonies. A press goes to its place. */
export function Alerts({ play }: PlayProps): JSX.Element {
  const { sight } = play;
  const latest = useComputed(() =>
    sight.outcome.value ? [] : rankedAlerts(coloniesToMind(play), sight.colonyId.value),
  );
  const alerts = useCalm(latest, REDRAW_MS);
  const shown = alerts.slice(0, compact.value ? 1 : MOST_SHOWN);
  const top = alerts.at(0);
  const go = (alert: ColonyAlert): void => jumpTo(play, alert.colony.id, alert);
  useShortcut(JUMP, () => (top ? go(top) : tell("Nothing needs your attention.")));

  // Read out once as it begins, and not again whenever a number in it changes.
  const spoken = useMemo(
    () => (top?.urgent ? `${top.colony.name}: ${top.text}` : ""),
    [top?.urgent && keyOf(top)],
  );

  return (
    <div class="alerts">
      <p class="unseen" aria-live="assertive">
        {spoken}
      </p>
      <ul aria-label="Alerts">
        {shown.map((alert) => (
          <li key={keyOf(alert)}>
            <Control
              class={alert.urgent ? "panel urgent" : "panel"}
              tip={alert === top ? "Go there (J)" : "Go there"}
              onPress={(): void => go(alert)}
            >
              <AlertSign urgent={alert.urgent} />
              <span class="grow">
                {alert.colony.id !== sight.colonyId.value && <b>{alert.colony.name}: </b>}
                {alert.text}
              </span>
              {alert === shown.at(-1) && alerts.length > shown.length && (
                <small class="soft">+{alerts.length - shown.length} more</small>
              )}
            </Control>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function AlertSign({ urgent }: { urgent: boolean }): JSX.Element {
  return (
    <span class={urgent ? "alert-sign bad" : "alert-sign"} role="img" aria-label={urgent ? "Urgent" : "Note"}>
      <Icon name={urgent ? "danger" : "note"} />
    </span>
  );
}

function keyOf({ colony, kind }: ColonyAlert): string {
  return `${colony.id} ${kind}`;
}
