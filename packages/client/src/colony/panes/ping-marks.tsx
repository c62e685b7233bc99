import "./ping-marks.css";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Pane, Pinged } from "../state/play.ts";
import type { PaneProps } from "./pane-view.tsx";

/** A ripple and a name wherever someone has pinged this view. */
export function PingMarks({ play, pane }: PaneProps): JSX.Element {
  const shown = pane.space === "nest" ? play.sight.nestId.value : undefined;
  const here = play.pings.value.filter(({ nest }) => nest === shown);
  return (
    <>
      {here.map((ping) => (
        <Mark key={ping.number} pane={pane} ping={ping} />
      ))}
    </>
  );
}

function Mark({ pane: { stage }, ping }: { pane: Pane; ping: Pinged }): JSX.Element {
  const mark = useRef<HTMLDivElement>(null);
  useEffect(
    () =>
      stage.afterDrawing(() => {
        const { left, top } = stage.pixelOf({ x: ping.x + 0.5, y: ping.y + 0.5 });
        if (mark.current) mark.current.style.translate = `${Math.round(left)}px ${Math.round(top)}px`;
      }),
    [stage, ping],
  );
  return (
    <div ref={mark} class="ping-mark" aria-hidden="true">
      <span class="clipped">{ping.name}</span>
    </div>
  );
}
