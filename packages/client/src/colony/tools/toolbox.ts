import { unlessBarred } from "../../page/control.tsx";
import type { Play } from "../state/play.ts";
import { cancelTool, digTool, entranceTool, nurseryTool, plugTool, storeTool } from "./brushes.ts";
import { attackTool, forageTool, guardTool, moveFlagTool, newQueenTool } from "./flags.ts";
import { orderTool } from "./order.ts";
import { pingTool } from "./ping.ts";
import { selectTool } from "./select.ts";
import { steerTool } from "./steer.ts";
import { putDown, type Tool } from "./tool.ts";

export const NEST_TOOLS: readonly Tool[] = [digTool, storeTool, nurseryTool];
/** The rarer of the nest's tools, which share one button. */
export const FOLDED_TOOLS: readonly Tool[] = [plugTool, cancelTool, entranceTool];
export const FLAG_TOOLS: readonly Tool[] = [forageTool, guardTool, attackTool, newQueenTool];

const TOOLBAR = [selectTool, ...NEST_TOOLS, ...FOLDED_TOOLS, ...FLAG_TOOLS, pingTool];
export const TOOL_KEYS: ReadonlyMap<string, Tool> = new Map(
  TOOLBAR.map((tool, place) => ["123456r7890q"[place], tool]),
);

const TOOLS = [...TOOLBAR, orderTool, moveFlagTool];

/** What is in hand when nothing has been picked up. */
export function restingTool(play: Play): Tool {
  return play.steering.value ? steerTool : selectTool;
}

export function toolInHand(play: Play): Tool {
  const tool = TOOLS.find(({ name }) => name === play.toolName.value);
  return tool && tool.barred(play) === undefined ? tool : restingTool(play);
}

export function pickUp(play: Play, tool: Tool): void {
  unlessBarred(tool.barred(play), () => {
    if (tool.space === "nest") play.sight.abroad.value = undefined;
    play.toolName.value = tool === selectTool || tool === steerTool ? undefined : tool.name;
  });
}

export function toggleTool(play: Play, tool: Tool): void {
  if (play.toolName.value === tool.name) putDown(play, tool);
  else pickUp(play, tool);
}
