import { shortcut, useShortcut } from "../../input/shortcuts.ts";
import type { Pixel } from "../../stage/stage.ts";
import type { Pane, Play } from "../state/play.ts";

const PAN_PIXELS = 48;
const ZOOM = 1.25;
export const ARROWS: Record<string, [right: number, down: number]> = {
  ArrowUp: [0, -1],
  ArrowLeft: [-1, 0],
  ArrowDown: [0, 1],
  ArrowRight: [1, 0],
};
export const WAYS: typeof ARROWS = { ...ARROWS, w: [0, -1], a: [-1, 0], s: [0, 1], d: [1, 0] };

const PAN = shortcut("Looking", "Move the view", ...Object.keys(WAYS));
const ZOOM_IN = shortcut("Looking", "Zoom in", "+", "=");
const ZOOM_OUT = shortcut("Looking", "Zoom out", "-");
const HOME = shortcut("Looking", "Back to the entrance and the queen", "h");

/** The keys that move the view last pointed at or tabbed to. */
export function usePaneKeys(play: Play): void {
  const inPane =
    (act: (pane: Pane, key: string) => void) =>
    (key: string): void => {
      const pane = play.panes[play.activeSpace.value].value;
      if (pane) act(pane, key);
    };
  useShortcut(
    PAN,
    inPane((pane, key) => play.pan(pane, -WAYS[key][0] * PAN_PIXELS, -WAYS[key][1] * PAN_PIXELS)),
  );
  useShortcut(
    ZOOM_IN,
    inPane((pane) => pane.stage.zoomAt(focusOf(pane), ZOOM)),
  );
  useShortcut(
    ZOOM_OUT,
    inPane((pane) => pane.stage.zoomAt(focusOf(pane), 1 / ZOOM)),
  );
  useShortcut(HOME, () => {
    play.showColony(play.sight.colonyId.value);
    const rooms = Object.values(play.sight.nest.value?.facts.rooms ?? {});
    const royal = rooms.find(({ kind }) => kind === "royal");
    if (royal) play.panes.nest.value?.stage.centreOn(royal);
  });
}

function focusOf({ canvas, pointer }: Pane): Pixel {
  return pointer.value ?? { left: canvas.clientWidth / 2, top: canvas.clientHeight / 2 };
}
