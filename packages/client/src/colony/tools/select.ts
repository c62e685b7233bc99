import type { Drag } from "../../input/gestures.ts";
import { orderable, select } from "../state/selection.ts";
import type { Tool } from "./tool.ts";

export const selectTool: Tool = {
  name: "Select",
  icon: "select",
  hint: "Click an ant to meet her. Shift-drag to select many.",
  barred: () => undefined,

  tap(play, { stage }, { pixel, shift }): void {
    const ant = stage.antAt(pixel);
    const kept = shift ? [...play.selected.value] : [];
    if (!ant) select(play, kept);
    else select(play, kept.includes(ant) ? kept.filter((id) => id !== ant) : [...kept, ant]);
  },

  drag(play, pane, { pixel: from, shift, held }): Drag | undefined {
    if (!shift && !held) return undefined;
    let to = from;
    return {
      move(pixel): void {
        to = pixel;
        pane.box.value = { from, to };
      },
      finish(): void {
        pane.box.value = undefined;
        select(play, orderable(play, pane.stage.antsBetween(from, to)));
      },
      abandon(): void {
        pane.box.value = undefined;
      },
    };
  },
};
