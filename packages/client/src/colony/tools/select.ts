import { colonyOfLook, Job, jobOfLook } from "@formicary/protocol/colony";
import type { Drag } from "../../input/gestures.ts";
import type { Pixel } from "../../stage/stage.ts";
import type { Inspected, Pane, Play } from "../state/play.ts";
import { aboutRoom, roomAt } from "../state/rooms.ts";
import { inspect, looksOf, orderable, select } from "../state/selection.ts";
import type { Tool } from "./tool.ts";

const FLAG_REACH_PIXELS = 24;

export const selectTool: Tool = {
  name: "Select",
  icon: "select",
  hint: "Click an ant, a room or a flag. Shift-drag to select many ants.",
  barred: () => undefined,

  tap(play, pane, { pixel, shift }): void {
    const ant = pane.stage.antAt(pixel);
    const kept = shift ? [...play.selected.value] : [];
    const look = ant === undefined ? undefined : looksOf(play, new Set([ant])).get(ant);
    // A queen on the surface is a young one in flight, who has no colony of her own yet.
    const reigns = look !== undefined && jobOfLook(look) === Job.Queen && pane.space === "nest";
    if (reigns) inspect(play, { about: "queen", colony: colonyOfLook(look) });
    else if (ant) select(play, kept.includes(ant) ? kept.filter((id) => id !== ant) : [...kept, ant]);
    else if (!shift) inspect(play, thingAt(play, pane, pixel));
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

function thingAt(play: Play, pane: Pane, pixel: Pixel): Inspected | undefined {
  const creature = pane.stage.creatureAt(pixel);
  if (creature) return { about: "creature", id: creature };

  const place = play.placeAt(pane, pixel);
  for (const { id: colony, figures } of play.sight.colonies.value) {
    for (const { id, nest, x, y } of Object.values(figures?.flags ?? {})) {
      const { left, top } = pane.stage.pixelOf({ x: x + 0.5, y: y + 0.5 });
      const near = Math.hypot(left - pixel.left, top - pixel.top) <= FLAG_REACH_PIXELS;
      if (near && nest === place.nest) return { about: "flag", colony, id };
    }
  }

  const nest = pane.space === "nest" ? play.sight.nest.value : undefined;
  const room = nest && roomAt(nest, place);
  return room && aboutRoom(nest.facts.colony, room);
}
