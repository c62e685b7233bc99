import "./key-cursor.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Drag } from "../../input/gestures.ts";
import { shortcut, useShortcut } from "../../input/shortcuts.ts";
import { warn } from "../../page/notice.tsx";
import type { Pixel } from "../../stage/stage.ts";
import type { Pane, PlayProps } from "../state/play.ts";
import { describePlace } from "./descriptions.ts";
import { gesturesOf, plainPress } from "./pane-input.ts";
import { ARROWS } from "./pane-keys.ts";

const MOVE = shortcut("Tools", "After Tab to a view, move its cursor", ...Object.keys(ARROWS));
const USE = shortcut("Tools", "Use the tool at the cursor", "Enter");
const DRAG = shortcut("Tools", "Begin a stroke or a box there; Enter ends it", "b");
const LEAST_STEP_PIXELS = 8;
/** Within this share of the view from its edge, the view moves and the cursor stays. */
const VERGE = 0.25;

/** The keyboard's pointer. It is on the page while the keyboard has put the focus in its view. */
export function KeyCursor({ play, pane }: PlayProps & { pane: Pane }): JSX.Element {
  const { stage, canvas } = pane;
  const drag = useRef<Drag>(undefined);
  const at = (): Pixel =>
    pane.pointer.value ?? { left: canvas.clientWidth / 2, top: canvas.clientHeight / 2 };

  function abandon(): void {
    drag.current?.abandon();
    drag.current = undefined;
  }

  useLayoutEffect(() => {
    pane.pointer.value = { left: canvas.clientWidth / 2, top: canvas.clientHeight / 2 };
    const listening = new AbortController();
    addEventListener("keydown", ({ key }) => key === "Escape" && abandon(), { signal: listening.signal });
    return (): void => {
      listening.abort();
      abandon();
      pane.pointer.value = undefined;
    };
  }, [pane]);

  useShortcut(MOVE, (key) => {
    const [right, down] = ARROWS[key];
    const origin = (): Pixel => stage.pixelOf({ x: 0, y: 0 });
    const [from, before] = [at(), origin()];
    const step = Math.max(LEAST_STEP_PIXELS, stage.pixelOf({ x: 1, y: 0 }).left - before.left);
    const outward =
      right * (from.left / canvas.clientWidth - 0.5) + down * (from.top / canvas.clientHeight - 0.5);
    if (outward > 0.5 - VERGE) play.pan(pane, -right * step, -down * step);
    // At the world's edge the view stops, and the cursor goes the rest of the way.
    const within = (value: number, size: number): number => Math.max(0, Math.min(size - 1, value));
    pane.pointer.value = {
      left: within(from.left + right * step + origin().left - before.left, canvas.clientWidth),
      top: within(from.top + down * step + origin().top - before.top, canvas.clientHeight),
    };
    drag.current?.move(at());
  });

  useShortcut(USE, () => {
    if (drag.current) drag.current.finish();
    else gesturesOf(play, pane).tap(plainPress(at()));
    drag.current = undefined;
  });

  useShortcut(DRAG, () => {
    abandon();
    drag.current = gesturesOf(play, pane).drag({ ...plainPress(at()), held: true });
    if (!drag.current) warn("The tool in hand does not draw here. Press Enter to use it.");
  });

  const { left, top } = at();
  return (
    <div class="key-cursor" style={{ translate: `${left}px ${top}px` }}>
      <p class="unseen" role="status">
        {describePlace(play.sight, play.placeAt(pane, at()))}
      </p>
    </div>
  );
}
