import "./beacon.css";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { PaneProps } from "../panes/pane-view.tsx";
import { shownHint } from "./course.ts";

const RADIUS_CELLS = 4;
const LEAST_RADIUS_PIXELS = 22;

/** A ring round the place that the hint speaks of. */
export function Beacon({ pane }: PaneProps): JSX.Element | null {
  const ring = useRef<HTMLDivElement>(null);
  const here = useComputed(() => {
    const place = shownHint.value?.place;
    return place !== undefined && (place.nest === undefined) === (pane.space === "surface");
  }).value;

  useEffect(
    () =>
      pane.stage.afterDrawing(() => {
        const place = shownHint.peek()?.place;
        if (!ring.current || !place) return;
        const middle = pane.stage.pixelOf({ x: place.x + 0.5, y: place.y + 0.5 });
        const rim = pane.stage.pixelOf({ x: place.x + 0.5 + RADIUS_CELLS, y: place.y });
        const radius = Math.max(LEAST_RADIUS_PIXELS, rim.left - middle.left);
        ring.current.style.width = `${2 * radius}px`;
        ring.current.style.translate = `${middle.left - radius}px ${middle.top - radius}px`;
      }),
    [pane],
  );

  return here ? <div ref={ring} class="beacon" /> : null;
}
