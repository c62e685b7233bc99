import { colonyOfLook, Job, jobOfLook, type Place } from "@formicary/protocol/colony";
import type { Drag } from "../../input/gestures.ts";
import type { Pixel } from "../../stage/stage.ts";
import { flagsIn, inspectedFlag } from "../state/flags.ts";
import type { Inspected, Pane, Play } from "../state/play.ts";
import { aboutRoom, roomAt } from "../state/rooms.ts";
import { inspect, looksOf, orderable, select } from "../state/selection.ts";
import { rivalDoorAt } from "../war/raids.ts";
import { moveFlagTool } from "./flags.ts";
import type { Tool } from "./tool.ts";

const FLAG_REACH_PIXELS = 24;
const MOUND_REACH = 4.5;
const POLE_MIDDLE_PIXELS = 12;

export const selectTool: Tool = {
  name: "Select",
  icon: "select",
  hint: "Click an ant, a room or a flag. Shift-drag to select many ants.",
  touchHint: "Tap an ant, a room or a flag. Hold, then drag, to select many ants.",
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

  drag(play, pane, press): Drag | undefined {
    const { pixel: from, shift, held } = press;
    const flag = moveFlagTool.barred(play) === undefined ? inspectedFlag(play) : undefined;
    const onFlag = flag && flag.nest === play.placeAt(pane, from).nest && isOnPole(pane, flag, from);
    if (onFlag && !shift) return moveFlagTool.drag?.(play, pane, press);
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
  const flag = flagsIn(play, place.nest).find((each) => isOnPole(pane, each, pixel));
  if (flag) return { about: "flag", colony: flag.colony, id: flag.id };

  const door = rivalDoorAt(play, place, MOUND_REACH);
  if (door) return { about: "rival", colony: door.colony.id };
  if (place.nest !== undefined && !play.sight.nestOwner.value.figures)
    return { about: "rival", colony: place.nest };

  const nest = pane.space === "nest" ? play.sight.nest.value : undefined;
  const room = nest && roomAt(nest, place);
  return room && aboutRoom(nest.facts.colony, room);
}

function isOnPole({ stage }: Pane, { x, y }: Place, pixel: Pixel): boolean {
  const { left, top } = stage.pixelOf({ x: x + 0.5, y: y + 0.5 });
  return Math.hypot(left - pixel.left, top - POLE_MIDDLE_PIXELS - pixel.top) <= FLAG_REACH_PIXELS;
}
