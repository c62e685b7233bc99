import { type Drag, watchGestures } from "../../input/gestures.ts";
import { touchScreen } from "../../page/device.ts";
import type { Pixel } from "../../stage/stage.ts";
import { nearestInside, sizeOf } from "../map/space.ts";
import type { Editor } from "../state/editor.ts";
import { beginStroke, inspect, pick, type Stroke, type Touch, tap, thingAt } from "../state/strokes.ts";
import type { Easel } from "./easel.ts";

const SLACK_PIXELS = { mouse: 9, finger: 20 };
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const LONG_STEP = 8;

/** Leads the tool in hand by pointer. While `isPanning`, every drag moves the view. Returns a way to stop. */
export function steerByPointer(
  element: HTMLElement,
  editor: Editor,
  easel: Easel,
  isPanning: () => boolean,
): () => void {
  const touchAt = (pixel: Pixel): Touch => ({
    cell: easel.cellAt(pixel),
    slack: SLACK_PIXELS[touchScreen.value ? "finger" : "mouse"] / easel.scale,
  });
  const point = (pixel: Pixel | undefined): void => {
    const [cell, last] = [pixel && easel.cellAt(pixel), editor.cursor.value];
    if (cell?.x !== last?.x || cell?.y !== last?.y) editor.cursor.value = cell;
  };
  return watchGestures(element, {
    tap({ pixel }): void {
      point(pixel);
      if (!isPanning()) tap(editor, touchAt(pixel));
    },
    secondaryTap(pixel): void {
      const ref = thingAt(editor, touchAt(pixel));
      if (ref) inspect(editor, ref);
      else pick(editor, easel.cellAt(pixel));
    },
    drag({ pixel }): Drag | undefined {
      const stroke = isPanning() ? undefined : beginStroke(editor, touchAt(pixel));
      if (!stroke) return undefined;
      const move = (to: Pixel): void => {
        point(to);
        stroke.move(easel.cellAt(to));
      };
      return { ...stroke, move };
    },
    pan: (left, top) => easel.panBy(left, top),
    zoom: (about, factor) => easel.zoomAt(about, factor),
    hover: point,
  });
}

/** Arrows move a cursor, and Enter presses there. With Shift, or for a shape, it holds on until the next. */
export function steerByKeys(element: HTMLElement, editor: Editor, easel: Easel): () => void {
  let stroke: Stroke | undefined;
  const end = (how: "finish" | "abandon"): void => {
    stroke?.[how]();
    stroke = undefined;
  };

  function onKey(event: KeyboardEvent): void {
    const { key, shiftKey } = event;
    if (key === "Escape") end("abandon");
    if (event.ctrlKey || event.metaKey || event.altKey || !(key in ARROWS || key === "Enter")) return;
    event.preventDefault();
    const { x, y } = editor.cursor.value ?? easel.cellAt(easel.middle);
    const [right, down] = (ARROWS[key] ?? [0, 0]).map((step) => step * (shiftKey ? LONG_STEP : 1));
    const cell = nearestInside(sizeOf(editor.map, editor.space.value), { x: x + right, y: y + down });
    editor.cursor.value = cell;
    easel.keepInView(cell);
    if (key !== "Enter") stroke?.move(cell);
    else if (event.repeat) return;
    else if (stroke) end("finish");
    else if (shiftKey || ["line", "box", "oval"].includes(editor.tool.value.id)) {
      stroke = beginStroke(editor, { cell, slack: 0 });
    } else tap(editor, { cell, slack: 0 });
  }

  const listening = new AbortController();
  const options = { signal: listening.signal };
  element.addEventListener("keydown", onKey, options);
  for (const type of ["blur", "pointerdown"]) element.addEventListener(type, () => end("abandon"), options);
  // A stroke holds the map that it began on, and would put it back over any other change.
  const stops = [editor.space, editor.draft.map].map((watched) => watched.subscribe(() => end("abandon")));
  return (): void => {
    listening.abort();
    for (const stop of stops) stop();
  };
}
