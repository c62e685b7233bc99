import type { Drag, Gestures, Press } from "../../input/gestures.ts";
import { unlessBarred } from "../../page/control.tsx";
import { warn } from "../../page/notice.tsx";
import type { Marks, Pixel } from "../../stage/stage.ts";
import type { Pane, Play } from "../state/play.ts";
import { orderTool } from "../tools/order.ts";
import { selectTool } from "../tools/select.ts";
import { steerTool } from "../tools/steer.ts";
import type { Tool } from "../tools/tool.ts";
import { toolInHand } from "../tools/toolbox.ts";

const WHERE = { surface: "on the surface", nest: "in the nest" } as const;

export function worksIn(tool: Tool, pane: Pane): boolean {
  return tool.space === undefined || tool.space === pane.space;
}

/** Hands a view's gestures to its camera and to the tool in hand. */
export function gesturesOf(play: Play, pane: Pane): Gestures {
  return {
    tap(press): void {
      const tool = toolInHand(play);
      if (tool.space && !worksIn(tool, pane)) warn(`${tool.name} works ${WHERE[tool.space]}.`);
      else tool.tap(play, pane, press);
    },
    secondaryTap(pixel): void {
      const tool = toolInHand(play);
      if (tool === steerTool) tool.tap(play, pane, plainPress(pixel));
      else if (tool !== selectTool && tool !== orderTool) play.toolName.value = undefined;
      else unlessBarred(orderTool.barred(play), () => orderTool.tap(play, pane, plainPress(pixel)));
    },
    drag(from): Drag | undefined {
      const tool = toolInHand(play);
      return worksIn(tool, pane) ? tool.drag?.(play, pane, from) : undefined;
    },
    // A pinch pans a little too, and zooming in on an ant should not lose her.
    pan: (left, top, pinching) => (pinching ? pane.stage.panBy(left, top) : play.pan(pane, left, top)),
    zoom: (about, factor) => pane.stage.zoomAt(about, factor),
    hover(pixel): void {
      pane.pointer.value = pixel;
      if (pixel) play.activeSpace.value = pane.space;
    },
  };
}

export function marksOf(play: Play, pane: Pane): Marks {
  const inspected = play.inspected.value;
  const marks = {
    selected: play.selected.value,
    box: pane.box.value,
    stroke: pane.stroke.value,
    flag: inspected?.about === "flag" ? inspected : undefined,
    creature: inspected?.about === "creature" ? inspected.id : undefined,
  };
  if (pane.ring.value) return { ...marks, cursor: pane.ring.value };
  const tool = toolInHand(play);
  if (!tool.reach || !worksIn(tool, pane) || !pane.pointer.value) return marks;
  const { x, y } = play.placeAt(pane, pane.pointer.value);
  return { ...marks, cursor: { x: x + 0.5, y: y + 0.5, radius: tool.reach(play) } };
}

export function plainPress(pixel: Pixel): Press {
  return { pixel, shift: false, held: false };
}
