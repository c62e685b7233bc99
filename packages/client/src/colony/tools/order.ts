import { type CommandOf, isDiggable, type Place } from "@formicary/protocol/colony";
import { counted } from "../../page/numbers.ts";
import type { Play } from "../state/play.ts";
import { putDown, type Tool } from "./tool.ts";

type Order = Pick<CommandOf<"order">, "order" | "nest" | "x" | "y">;

const HEARD = { go: "sent there", dig: "sent to dig", fetch: "sent to fetch food" } as const;
/** A pile is drawn wider than its cell, so a click this many cells away still means it. */
const PILE_REACH = { surface: 2.5, nest: 1 } as const;

export const orderTool: Tool = {
  name: "Order",
  icon: "order",
  hint: "Click food to fetch it, earth in the nest to dig it, or open ground to go there.",
  reach: 0.7,
  barred: (play) =>
    play.visit.seatBarred.value ?? (play.selected.value.size === 0 ? "Select some ants first." : undefined),

  async tap(play, pane, { pixel }): Promise<void> {
    const ants = [...play.selected.value];
    const order = orderAt(play, play.placeAt(pane, pixel));
    const heard = `${counted(ants.length, "ant")} ${HEARD[order.order]}.`;
    if (await play.command({ type: "order", ants, ...order }, heard, order)) putDown(play, orderTool);
  },
};

function orderAt({ sight }: Play, place: Place): Order {
  const space = place.nest === undefined ? "surface" : "nest";
  const view = sight[space].value;
  if (!view) return { order: "go", ...place };

  const { width, cells } = view.grids.ground;
  const inside = place.x >= 0 && place.x < width;
  if (space === "nest" && inside && isDiggable(cells[place.y * width + place.x])) {
    return { order: "dig", ...place };
  }

  const { count, x, y } = view.crowds.piles;
  let order: Order = { order: "go", ...place };
  let nearest: number = PILE_REACH[space];
  for (let pile = 0; pile < count; pile++) {
    const distance = Math.hypot(x[pile] - place.x, y[pile] - place.y);
    if (distance > nearest) continue;
    nearest = distance;
    order = { ...place, order: "fetch", x: x[pile], y: y[pile] };
  }
  return order;
}
