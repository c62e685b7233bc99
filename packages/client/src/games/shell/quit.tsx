import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { useShortcut } from "../../input/shortcuts.ts";
import { Control } from "../../page/control.tsx";
import { Dialog } from "../../page/dialog.tsx";

interface QuitProps {
  name: string;
  question: string;
  onSure(): void;
  /** What it would cost. */
  children: ComponentChildren;
}

/** A button for the top bar, which asks first. */
export function Quit({ name, question, onSure, children }: QuitProps): JSX.Element {
  const [asking, setAsking] = useState(false);
  useShortcut({ keys: ["q"] }, () => setAsking(true));
  function answer(isSure: boolean): void {
    setAsking(false);
    if (isSure) onSure();
  }
  return (
    <>
      <Control tip={`${name} (Q)`} onPress={(): void => setAsking(true)}>
        {name}
      </Control>
      {asking && (
        <Dialog title={question} class="game-quit" onClose={(): void => setAsking(false)}>
          <p>{children}</p>
          <div class="row">
            <button type="button" class="primary" onClick={(): void => answer(false)}>
              Play on
            </button>
            <button type="button" class="bad" onClick={(): void => answer(true)}>
              Yes, {name.toLowerCase()}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
