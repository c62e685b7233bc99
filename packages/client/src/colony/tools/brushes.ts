import { type Brush, MOST_PAINTED_CELLS, type Place } from "@formicary/protocol/colony";
import { signal } from "@preact/signals";
import type { Drag, Press } from "../../input/gestures.ts";
import { warn } from "../../page/notice.tsx";
import type { Spot } from "../../stage/stage.ts";
import type { Pane, Play } from "../state/play.ts";
import { Stroke } from "./stroke.ts";
import { putDown, type Tool } from "./tool.ts";

const HEARD: Record<Brush, string> = {
  tunnel: "Miners will dig that tunnel.",
  store: "Miners will dig a store there.",
  nursery: "Miners will dig a nursery there.",
  plug: "Miners will plug that.",
  cancel: "Those plans are cancelled.",
};

function brushTool(brush: Brush, cells: number, face: Pick<Tool, "name" | "icon" | "hint">): Tool {
  const width = signal(cells);
  const reach = (): number => width.value / 2;
  function drag(play: Play, pane: Pane, from: Press): Drag | undefined {
    const ground = play.sight.nest.value?.grids.ground;
    if (!ground) return undefined;
    const stroke = new Stroke(ground, reach(), pane.stage.spotAt(from.pixel));
    const show = (): void => {
      pane.stroke.value = { cells: stroke.cells, erasing: brush === "cancel" };
    };
    show();
    return {
      move(pixel): void {
        stroke.extendTo(pane.stage.spotAt(pixel));
        show();
      },
      async finish(): Promise<void> {
        const shown = pane.stroke.value;
        await paint(play, brush, stroke.cells);
        if (pane.stroke.value === shown) pane.stroke.value = undefined;
      },
      abandon(): void {
        pane.stroke.value = undefined;
      },
    };
  }
  return {
    ...face,
    space: "nest",
    width,
    reach,
    barred: (play) => play.barred.value,
    tap: (play, pane, press) => drag(play, pane, press)?.finish(),
    drag,
  };
}

export async function paint(
  play: Play,
  brush: Brush,
  stroke: readonly Spot[],
  heard = HEARD[brush],
): Promise<void> {
  if (stroke.length === 0) warn("That is outside the nest's ground.");
  const colony = play.sight.colonyId.value;
  for (let first = 0; first < stroke.length; first += MOST_PAINTED_CELLS) {
    const part = stroke.slice(first, first + MOST_PAINTED_CELLS);
    const cells = part.map(({ x, y }): [number, number] => [x, y]);
    const middle = { nest: colony, ...part[part.length >> 1] };
    if (!(await play.command({ type: "paint", colony, brush, cells, urgent: true }, heard, middle))) return;
  }
}

function dig(play: Play, to: Place, heard: string): Promise<boolean> {
  const colony = play.sight.colonyId.value;
  return play.command({ type: "dig", colony, x: to.x, y: to.y, urgent: true }, heard, to);
}

export const digTool: Tool = {
  ...brushTool("tunnel", 1, {
    name: "Dig",
    icon: "dig",
    hint: "Click in the nest to tunnel there, or drag to draw the tunnel.",
  }),
  tap: (play, pane, { pixel }) => dig(play, play.placeAt(pane, pixel), "Miners will tunnel there."),
};

export const storeTool = brushTool("store", 3, {
  name: "Store",
  icon: "store",
  hint: "Drag in the nest to mark out a food store.",
});

export const nurseryTool = brushTool("nursery", 3, {
  name: "Nursery",
  icon: "nursery",
  hint: "Drag in the nest to mark out a nursery.",
});

export const plugTool = brushTool("plug", 1, {
  name: "Plug",
  icon: "plug",
  hint: "Drag across a tunnel to have it filled in.",
});

export const cancelTool = brushTool("cancel", 3, {
  name: "Cancel",
  icon: "cancel",
  hint: "Drag over planned digging to call it off.",
});

export const entranceTool: Tool = {
  name: "Entrance",
  icon: "entrance",
  hint: "Click in the nest, under the place where a new entrance should open.",
  space: "nest",
  reach: () => 0.5,
  barred: (play) => play.barred.value,

  async tap(play, pane, { pixel }): Promise<void> {
    const top = { ...play.placeAt(pane, pixel), y: 0 };
    if (await dig(play, top, "Miners will open an entrance there.")) putDown(play, entranceTool);
  },
};
