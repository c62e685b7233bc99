import "./meter.css";
import type { JSX } from "preact";

/** A bar that illustrates the figure beside it, and so says nothing to a screen reader. */
export function Meter({ fraction, colour }: { fraction: number; colour: string }): JSX.Element {
  const width = `${Math.round(Math.min(1, fraction) * 100)}%`;
  return (
    <span class="meter" aria-hidden="true">
      <span style={{ width, background: colour }} />
    </span>
  );
}
