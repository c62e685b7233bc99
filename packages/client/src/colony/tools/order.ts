import { antsOf, type CommandOf, creaturesOf, isDiggable, type Place } from "@formicary/protocol/colony";
import { counted } from "../../page/numbers.ts";
import type { Pixel } from "../../stage/stage.ts";
import type { Pane, Play } from "../state/play.ts";
import { rivalDoorAt } from "../war/raids.ts";
import { DOOR_REACH } from "../war/rivals.ts";
import { putDown, type Tool } from "./tool.ts";

type Order = Pick<CommandOf<"order">, "order" | "nest" | "x" | "y">;

const HEARD = {
  go: "sent there",
  dig: "sent to dig",
  fetch: "sent to fetch food",
  attack: "sent to attack",
} as const;
/** A pile is drawn wider than its cell, so a click this many cells away still means it. */
const PILE_REACH = { surface: 2.5, nest: 1 } as const;
const RIVAL_REACH = 1.5;

export const orderTool: Tool = {
  name: "Order",
  icon: "order",
  hint: "Click a foe to attack, food to fetch, earth in the nest to dig, or open ground to go there.",
  reach: () => 0.7,
  barred: (play) =>
    play.source.barred.value ?? (play.selected.value.size === 0 ? "Select some ants first." : undefined),

  async tap(play, pane, { pixel }): Promise<void> {
    const ants = [...play.selected.value];
    const order = orderAt(play, pane, pixel);
    const host = order.nest === undefined ? undefined : play.sight.overview.value.facts.colonies[order.nest];
    const invades = order.order === "go" && host && !host.figures;
    const heard = `${counted(ants.length, "ant")} ${invades ? `sent into ${host.name}` : HEARD[order.order]}.`;
    if (await play.command({ type: "order", ants, ...order }, heard, order)) putDown(play, orderTool);
  },
};

/** What a click means, by what is under it. */
export function orderAt(play: Play, pane: Pane, pixel: Pixel): Order {
  const { space } = pane;
  const place = play.placeAt(pane, pixel);
  const view = play.sight[space].value;
  if (!view) return { order: "go", ...place };

  const foe = foeAt(play, pane, pixel);
  if (foe) return { ...place, order: "attack", x: foe.x, y: foe.y };

  // Nothing is dug or fetched in a rival's nest, and a click on its mound means going in.
  if (space === "nest" && !play.sight.nestOwner.value.figures) return { order: "go", ...place };
  const door = rivalDoorAt(play, place, DOOR_REACH);
  if (door) return { order: "go", nest: door.colony.id, x: door.entrance.nestX, y: door.entrance.nestY };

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

/** The cell of the living creature or rival's ant that is drawn at a pixel. */
function foeAt(play: Play, { space, stage }: Pane, pixel: Pixel): Place | undefined {
  const crowds = play.sight[space].value?.crowds;
  if (!crowds) return undefined;
  const picked = stage.creatureAt(pixel);
  const creature = creaturesOf(crowds.creatures).find(({ id, dead }) => id === picked && !dead);
  if (creature) return creature;

  // A rival's ants have no ids to be picked by.
  const spot = stage.spotAt(pixel);
  const offBy = ({ x, y }: Place): number => Math.hypot(x + 0.5 - spot.x, y + 0.5 - spot.y);
  return antsOf(crowds.ants)
    .filter((ant) => ant.id === 0 && offBy(ant) <= RIVAL_REACH)
    .sort((one, other) => offBy(one) - offBy(other))
    .at(0);
}
