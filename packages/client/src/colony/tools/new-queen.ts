import { putDown, type Tool } from "./tool.ts";

export const newQueenTool: Tool = {
  name: "New queen",
  icon: "queen",
  hint: "Click the surface where she should found her colony.",
  space: "surface",
  reach: 2,
  barred: (play) => play.barred.value,

  async tap(play, pane, { pixel }): Promise<void> {
    const site = play.placeAt(pane, pixel);
    const colony = play.sight.colonyId.value;
    const heard = "A new queen will found her colony there.";
    if (await play.command({ type: "found", colony, ...site }, heard, site)) putDown(play, newQueenTool);
  },
};
