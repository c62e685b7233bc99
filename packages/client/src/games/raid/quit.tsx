import type { Command } from "@formicary/protocol/raid";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useShortcut } from "../../input/shortcuts.ts";
import { Control } from "../../page/control.tsx";
import { Dialog } from "../../page/dialog.tsx";

export function Quit({ send }: { send(command: Command): void }): JSX.Element {
  const [asking, setAsking] = useState(false);
  useShortcut({ keys: ["q"] }, () => setAsking(true));
  return (
    <>
      <Control tip="Quit (Q)" onPress={(): void => setAsking(true)}>
        Quit
      </Control>
      {asking && (
        <Dialog title="Call off the raid?" class="raid-quit" onClose={(): void => setAsking(false)}>
          <p>It ends for everyone who shares it. To go on later, close the page instead: the raid waits.</p>
          <div class="row">
            <button type="button" class="primary" onClick={(): void => setAsking(false)}>
              Play on
            </button>
            <button type="button" class="bad" onClick={(): void => send({ type: "quit" })}>
              Yes, quit
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
