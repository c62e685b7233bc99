import { shortcut, useShortcut } from "../../input/shortcuts.ts";
import type { Pixel } from "../../stage/stage.ts";
import type { Pane, Play } from "../state/play.ts";
import { gesturesOf, plainPress } from "./pane-input.ts";

const PAN_PIXELS = 48;
const ZOOM = 1.25;
const WAYS: Record<string, [right: number, down: number]> = {
  ArrowUp: [0, -1],
  ArrowLeft: [-1, 0],
  ArrowDown: [0, 1],
  ArrowRight: [1, 0],
  w: [0, -1],
  a: [-1, 0],
  s: [0, 1],
  d: [1, 0],
};

const PAN = shortcut("Looking", "Move the view", ...Object.keys(WAYS));
const ZOOM_IN = shortcut("Looking", "Zoom in", "+", "=");
const ZOOM_OUT = shortcut("Looking", "Zoom out", "-");
const HOME = shortcut("Looking", "Back to the entrance and the queen", "h");
const USE = shortcut("Tools", "Use the tool at the cursor", "Enter");

/** The keyboard's way to do what a pointer does, in the view last pointed at or tabbed to. */
export function usePaneKeys(play: Play): void {
  const inPane =
    (act: (pane: Pane, key: string) => void) =>
    (key: string): void => {
      const pane = play.panes[play.activeSpace.value].value;
      if (pane) act(pane, key);
    };
  useShortcut(
    PAN,
    inPane(({ stage }, key) => stage.panBy(-WAYS[key][0] * PAN_PIXELS, -WAYS[key][1] * PAN_PIXELS)),
  );
  useShortcut(
    ZOOM_IN,
    inPane((pane) => pane.stage.zoomAt(middleOf(pane), ZOOM)),
  );
  useShortcut(
    ZOOM_OUT,
    inPane((pane) => pane.stage.zoomAt(middleOf(pane), 1 / ZOOM)),
  );
  useShortcut(
    USE,
    inPane((pane) => {
      if (document.activeElement === pane.canvas) gesturesOf(play, pane).tap(plainPress(middleOf(pane)));
    }),
  );
  useShortcut(HOME, () => {
    play.showColony(play.sight.colonyId.value);
    const rooms = Object.values(play.sight.nest.value?.facts.rooms ?? {});
    const royal = rooms.find(({ kind }) => kind === "royal");
    if (royal) play.panes.nest.value?.stage.centreOn(royal);
  });
}

function middleOf({ canvas }: Pane): Pixel {
  return { left: canvas.clientWidth / 2, top: canvas.clientHeight / 2 };
}
