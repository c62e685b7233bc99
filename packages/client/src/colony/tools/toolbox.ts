import { unlessBarred } from "../../page/control.tsx";
import type { Play } from "../state/play.ts";
import { cancelTool, digTool, nurseryTool, plugTool, storeTool } from "./brushes.ts";
import { newQueenTool } from "./new-queen.ts";
import { orderTool } from "./order.ts";
import { selectTool } from "./select.ts";
import type { Tool } from "./tool.ts";

/** The toolbar's groups. Number keys pick the tools in this order. */
export const TOOLBAR: readonly (readonly Tool[])[] = [
  [selectTool],
  [digTool, storeTool, nurseryTool, plugTool, cancelTool],
  [newQueenTool],
];

const TOOLS = [...TOOLBAR.flat(), orderTool];

/** Select, unless another was picked up and can still be used. */
export function toolInHand(play: Play): Tool {
  const tool = TOOLS.find(({ name }) => name === play.toolName.value);
  return tool && tool.barred(play) === undefined ? tool : selectTool;
}

export function pickUp(play: Play, tool: Tool): void {
  unlessBarred(tool.barred(play), () => {
    play.toolName.value = tool === selectTool ? undefined : tool.name;
  });
}
