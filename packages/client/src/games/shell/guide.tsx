import "./guide.css";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { useShortcut } from "../../input/shortcuts.ts";
import { Control } from "../../page/control.tsx";
import { compact } from "../../page/device.ts";
import { Dialog } from "../../page/dialog.tsx";
import { Icon } from "../../page/icon.tsx";

interface GuideProps {
  title: string;
  /** The keys are parted by spaces. */
  keys: readonly (readonly [keys: string, does: string])[];
  /** The rules. What has the class `for-keys` is left out on a touch screen. */
  children: ComponentChildren;
}

/** A button for the top bar, which opens a game's rules and keys. */
export function Guide({ title, keys, children }: GuideProps): JSX.Element {
  const [open, setOpen] = useState(false);
  useShortcut({ keys: ["?"] }, () => setOpen(true));
  return (
    <>
      <Control label="Rules and keys" tip="Rules and keys (?)" onPress={(): void => setOpen(true)}>
        <Icon name="help" />
        {!compact.value && "Rules and keys"}
      </Control>
      {open && (
        <Dialog title={title} class="guide" onClose={(): void => setOpen(false)}>
          {children}
          <section class="for-keys">
            <h3 class="caption">Keys</h3>
            <dl>
              {[...keys, ["?", "Show this"], ["m", "Open the menu"]].map(([pressed, does]) => (
                <div key={pressed}>
                  <dt>
                    <Keys keys={pressed} />
                  </dt>
                  <dd>{does}</dd>
                </div>
              ))}
            </dl>
          </section>
        </Dialog>
      )}
    </>
  );
}

export function Keys({ keys }: { keys: string }): JSX.Element {
  return (
    <span class="game-keys">
      {keys.split(" ").map((key) => (
        <kbd key={key}>{key}</kbd>
      ))}
    </span>
  );
}
