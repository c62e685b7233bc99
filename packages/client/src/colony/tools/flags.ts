import { FLAG_LIMITS, type FlagKind, type Place } from "@formicary/protocol/colony";
import type { Drag } from "../../input/gestures.ts";
import type { Pixel } from "../../stage/stage.ts";
import { changeFlag, FLAG_NAMES, inspectedFlag } from "../state/flags.ts";
import type { Play } from "../state/play.ts";
import { plantRaid, rivalDoorAt } from "../war/raids.ts";
import { putDown, type Tool } from "./tool.ts";

const HEARD: Record<FlagKind, string> = {
  forage: "Explorers will forage there.",
  guard: "Warriors will guard that place.",
  attack: "Warriors will attack whatever is there.",
};

type Face = Pick<Tool, "name" | "icon" | "hint" | "advice" | "space">;

/** A click plants it at the usual radius, and a drag from its middle sets another. */
function plantingTool(face: Face, plant: (play: Play, at: Place, radius: number) => Promise<boolean>): Tool {
  async function use(play: Play, at: Place, radius: number): Promise<void> {
    if (await plant(play, at, radius)) putDown(play, tool);
  }
  const tool: Tool = {
    ...face,
    reach: () => FLAG_LIMITS.radius + 0.5,
    barred: (play) => play.barred.value,
    tap: (play, pane, { pixel }) => use(play, play.placeAt(pane, pixel), FLAG_LIMITS.radius),
    drag(play, pane, { pixel: from }): Drag {
      const at = play.placeAt(pane, from);
      const middle = { x: at.x + 0.5, y: at.y + 0.5 };
      let radius: number = FLAG_LIMITS.leastRadius;
      return {
        move(pixel): void {
          const { x, y } = pane.stage.spotAt(pixel);
          const dragged = Math.floor(Math.hypot(x - middle.x, y - middle.y));
          radius = Math.max(FLAG_LIMITS.leastRadius, Math.min(FLAG_LIMITS.mostRadius, dragged));
          pane.ring.value = { ...middle, radius: radius + 0.5 };
        },
        finish(): void {
          pane.ring.value = undefined;
          use(play, at, radius);
        },
        abandon(): void {
          pane.ring.value = undefined;
        },
      };
    },
  };
  return tool;
}

function flagTool(kind: FlagKind, face: Pick<Face, "hint" | "advice" | "space">): Tool {
  return plantingTool({ ...face, name: FLAG_NAMES[kind], icon: kind }, (play, at, radius) => {
    const door = kind === "attack" ? rivalDoorAt(play, at, radius) : undefined;
    if (door) return plantRaid(play, door, at, { radius });
    const colony = play.sight.colonyId.value;
    return play.command({ type: "flag", colony, kind, ...at, radius }, HEARD[kind], at);
  });
}

export const forageTool = flagTool("forage", {
  hint: "Click where explorers should look for food, or drag to size the ring.",
  space: "surface",
});

export const guardTool = flagTool("guard", {
  hint: "Click a place to guard, outside or in the nest, or drag to size the ring.",
});

export const attackTool = flagTool("attack", {
  hint: "Click where warriors should attack, or drag to size the ring.",
  space: "surface",
  advice(play): string | undefined {
    if (!play.sight.contested.value) return undefined;
    const pane = play.panes.surface.value;
    const pointer = pane?.pointer.value;
    const door = pane && pointer && rivalDoorAt(play, play.placeAt(pane, pointer), FLAG_LIMITS.radius);
    return door
      ? `Click to raid ${door.colony.name}.`
      : "Click where warriors should attack. On a rival's mound, that is a raid.";
  },
});

export const newQueenTool = plantingTool(
  {
    name: "New queen",
    icon: "queen",
    hint: "Click the surface where she should found her colony.",
    space: "surface",
  },
  (play, site, radius) => {
    const colony = play.sight.colonyId.value;
    const heard = "A new queen will found her colony there.";
    return play.command({ type: "found", colony, ...site, radius }, heard, site);
  },
);

export const moveFlagTool: Tool = {
  name: "Move",
  icon: "order",
  hint: "Click where the flag should go.",
  reach: (play) => (inspectedFlag(play)?.radius ?? 0) + 0.5,
  barred(play): string | undefined {
    const flag = inspectedFlag(play);
    return flag ? play.barredFrom(flag.colony) : "Select a flag first.";
  },

  async tap(play, pane, { pixel }): Promise<void> {
    const [flag, to] = [inspectedFlag(play), play.placeAt(pane, pixel)];
    if (flag && (await changeFlag(play, flag, { to }, "The flag is moved."))) putDown(play, moveFlagTool);
  },

  drag(play, pane): Drag {
    let to: Pixel | undefined;
    return {
      move(pixel): void {
        to = pixel;
        pane.ring.value = { ...pane.stage.spotAt(pixel), radius: moveFlagTool.reach?.(play) ?? 0 };
      },
      finish(): void {
        pane.ring.value = undefined;
        if (to) moveFlagTool.tap(play, pane, { pixel: to, shift: false, held: false });
      },
      abandon(): void {
        pane.ring.value = undefined;
      },
    };
  },
};
