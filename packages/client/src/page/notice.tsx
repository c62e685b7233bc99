import "./notice.css";
import { signal } from "@preact/signals";
import type { JSX } from "preact";

const CONFIRMATION_MS = 2500;
const WARNING_MS = 6000;

const notice = signal<{ text: string; warning: boolean; number: number }>();
let count = 0;
let expiry: number | undefined;

function post(text: string, warning: boolean): void {
  notice.value = { text, warning, number: ++count };
  clearTimeout(expiry);
  expiry = setTimeout(
    () => {
      notice.value = undefined;
    },
    warning ? WARNING_MS : CONFIRMATION_MS,
  );
}

/** Says that something was done. */
export function tell(text: string): void {
  post(text, false);
}

/** Says why something was not done. */
export function warn(text: string): void {
  post(text, true);
}

/** Calls back for each notice from now on. Returns a way to stop. */
export function watchNotices(listener: (warning: boolean) => void): () => void {
  const before = count;
  return notice.subscribe((posted) => {
    if (posted && posted.number > before) listener(posted.warning);
  });
}

/** The answer to the player's latest act. */
export function Notice(): JSX.Element {
  const shown = notice.value;
  return (
    <div class="notice" role="status">
      {shown && (
        <p key={shown.number} class={shown.warning ? "panel warning" : "panel"}>
          {shown.text}
        </p>
      )}
    </div>
  );
}
