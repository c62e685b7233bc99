import { sendPing } from "../state/pings.ts";
import { putDown, type Tool } from "./tool.ts";

export const pingTool: Tool = {
  name: "Ping",
  icon: "ping",
  hint: "Click a place to point it out to your side.",
  reach: () => 1.5,
  barred: () => undefined,

  tap(play, pane, { pixel }): void {
    sendPing(play, pane, pixel);
    putDown(play, pingTool);
  },
};
