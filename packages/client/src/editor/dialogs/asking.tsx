import type { JSX } from "preact";
import { useState } from "preact/hooks";

/** For what cannot be undone. The button that asks becomes the one that backs out, so a double press does nothing. */
export function Asking({ verb, what, onSure }: { verb: string; what: string; onSure(): void }): JSX.Element {
  const [asked, setAsked] = useState(false);
  const confirm = (): void => {
    setAsked(false);
    onSure();
  };
  return (
    <>
      {asked && (
        <button type="button" class="bad" onClick={confirm}>
          Yes, {verb.toLowerCase()}
        </button>
      )}
      <button
        key="ask"
        type="button"
        aria-label={asked ? undefined : `${verb} ${what}`}
        onClick={(): void => setAsked(!asked)}
      >
        {asked ? "Cancel" : verb}
      </button>
    </>
  );
}
