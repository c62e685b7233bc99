import "./labels.css";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Control } from "../../page/control.tsx";
import type { Spot } from "../../stage/stage.ts";
import type { Pane } from "../state/play.ts";

const GAP = 6;
const HEIGHT = 21;

export interface Label {
  key: string;
  text: string;
  /** The label hangs below this. */
  spot: Spot;
  planned?: boolean;
  onPress?(): void;
}

/** Names pinned to the ground. Where two would overlap, the earlier in the list shows. */
export function Labels({ pane, labels }: { pane: Pane; labels: readonly Label[] }): JSX.Element {
  const list = useRef<HTMLUListElement>(null);
  const latest = useRef(labels);
  latest.current = labels;

  useEffect(() => {
    let placed: readonly Label[] | undefined;
    let camera = "";
    return pane.stage.afterDrawing(() => {
      const [origin, unit] = [pane.stage.pixelOf({ x: 0, y: 0 }), pane.stage.pixelOf({ x: 1, y: 0 })];
      const now = `${origin.left} ${origin.top} ${unit.left}`;
      if (!list.current || (now === camera && placed === latest.current)) return;
      [camera, placed] = [now, latest.current];
      place(pane, placed, [...list.current.children] as HTMLElement[]);
    });
  }, [pane]);

  return (
    <ul ref={list} class="labels">
      {labels.map(({ key, text, planned, onPress }) => (
        <li key={key} class={planned ? "planned" : undefined}>
          {onPress ? (
            <Control class="quiet" onPress={onPress}>
              {text}
            </Control>
          ) : (
            text
          )}
        </li>
      ))}
    </ul>
  );
}

function place({ stage }: Pane, labels: readonly Label[], elements: HTMLElement[]): void {
  const widths = elements.map(({ offsetWidth }) => offsetWidth);
  const taken: { left: number; right: number; top: number }[] = [];
  labels.forEach(({ spot }, index) => {
    const pixel = stage.pixelOf(spot);
    const [left, top] = [Math.round(pixel.left - widths[index] / 2), Math.round(pixel.top + GAP)];
    const right = left + widths[index];
    const free = taken.every(
      (box) => right < box.left || left > box.right || Math.abs(top - box.top) > HEIGHT,
    );
    if (free) taken.push({ left, right, top });
    elements[index].style.visibility = free ? "visible" : "hidden";
    elements[index].style.translate = `${left}px ${top}px`;
  });
}
