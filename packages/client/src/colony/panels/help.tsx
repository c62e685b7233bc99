import "./help.css";
import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { boundShortcutsOf, shortcut, shortcutsOf, TOPICS, useShortcut } from "../../input/shortcuts.ts";
import { touchScreen } from "../../page/device.ts";
import { Dialog } from "../../page/dialog.tsx";
import { Icon } from "../../page/icon.tsx";
import { hintsOn, restartHints, switchHints } from "../hints/course.ts";
import { openSheet } from "../tabs.tsx";

const HELP = shortcut("Page", "Open or close this help", "?");

const GESTURES = [
  { does: "Move the view", mouse: "Drag", touch: "Drag", watching: true },
  { does: "Move it with a brush in hand", mouse: "Right-drag", touch: "Drag with two fingers" },
  { does: "Zoom", mouse: "Wheel", touch: "Pinch", watching: true },
  { does: "Select, or use the tool", mouse: "Click", touch: "Tap" },
  { does: "Select many ants", mouse: "Shift-drag", touch: "Hold, then drag", watching: true },
  { does: "Order the selected ants", mouse: "Right-click", touch: "Long press" },
  { does: "Raid a rival, or look inside", mouse: "Click their mound", touch: "Tap their mound" },
  { does: "Send the selected ants in", mouse: "Right-click the mound", touch: "Long press on it" },
];

const KEY_NAMES: Record<string, string> = {
  " ": "Space",
  Escape: "Esc",
  ArrowUp: "↑",
  ArrowLeft: "←",
  ArrowDown: "↓",
  ArrowRight: "→",
};

const open = signal(false);

function openHelp(): void {
  open.value = true;
}

export function HelpSwitch(): JSX.Element {
  useShortcut(HELP, openHelp);
  return (
    <button type="button" class="quiet" aria-label="Help" title="Help (?)" onClick={openHelp}>
      <Icon name="help" />
    </button>
  );
}

/** Apart from its switch, which a phone hides when its sheet is shut. */
export function Help(): JSX.Element {
  return (
    <HelpSheet gestures={GESTURES} keysOf={shortcutsOf}>
      <HintSettings />
    </HelpSheet>
  );
}

/** For a screen that gives no orders. */
export function WatchersHelp(): JSX.Element {
  return <HelpSheet gestures={GESTURES.filter(({ watching }) => watching)} keysOf={boundShortcutsOf} />;
}

interface SheetProps {
  gestures: typeof GESTURES;
  keysOf: typeof shortcutsOf;
  children?: ComponentChildren;
}

export function HelpSheet({ gestures, keysOf, children }: SheetProps): JSX.Element | null {
  if (!open.value) return null;
  const close = (): void => {
    open.value = false;
  };
  return (
    <Dialog title="Help" class="help" shortcut={HELP} onClose={close}>
      {children}
      <div class="topics">
        <section>
          <h3 class="caption">{touchScreen.value ? "Touch" : "Mouse"}</h3>
          <dl>
            {gestures.map(({ does, mouse, touch }) => (
              <div key={does}>
                <dt>{does}</dt>
                <dd class="soft">{touchScreen.value ? touch : mouse}</dd>
              </div>
            ))}
          </dl>
        </section>
        {TOPICS.filter((topic) => keysOf(topic).length > 0).map((topic) => (
          <section key={topic}>
            <h3 class="caption">{topic}</h3>
            <dl>
              {keysOf(topic).map(({ does, keys }) => (
                <div key={does}>
                  <dt>{does}</dt>
                  <dd>
                    {keys.map((key) => (
                      <kbd key={key}>{KEY_NAMES[key] ?? key}</kbd>
                    ))}
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}

function HintSettings(): JSX.Element {
  function restart(event: Event): void {
    restartHints();
    openSheet.value = undefined;
    (event.target as Element).closest("dialog")?.close();
  }
  return (
    <div class="row hint-settings">
      <label class="row grow">
        <input type="checkbox" checked={hintsOn.value} onChange={(): void => switchHints(!hintsOn.value)} />
        Show hints
      </label>
      <button type="button" onClick={restart}>
        Start the hints again
      </button>
    </div>
  );
}
