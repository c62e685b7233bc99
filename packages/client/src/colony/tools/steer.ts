import type { Entrance, Place } from "@formicary/protocol/colony";
import type { Play } from "../state/play.ts";
import { DOOR_REACH, doorNear } from "../war/rivals.ts";
import { orderAt } from "./order.ts";
import type { Tool } from "./tool.ts";

const HEARD = {
  go: "She is on her way.",
  dig: "She will dig there.",
  fetch: "She is off to that food.",
  attack: "She attacks!",
} as const;

/** It takes Select's place while an ant is possessed. */
export const steerTool: Tool = {
  name: "Steer",
  icon: "steer",
  hint: "Click to send her, or steer with W, A, S and D. An entrance takes her through.",
  reach: () => 0.7,
  touchHint: "Tap to send her. An entrance takes her through.",
  barred: () => undefined,

  tap(play, pane, { pixel }): void {
    const her = play.steered.value;
    if (!her) return;
    play.followed.value = her.ant;
    const place = play.placeAt(pane, pixel);
    const { order, ...aimed } = orderAt(play, pane, pixel);
    const door = order === "attack" || place.nest !== her.nest ? undefined : beyondDoor(play, place);
    const heard = door ? `She is going ${door.nest === undefined ? "out" : "in"}.` : HEARD[order];
    play.command({ type: "steer", to: door ?? aimed }, heard, door ? place : aimed);
  },
};

/** The other end of an entrance of the player's own or a rival's at a place. In a nest, all the sky is a way out. */
function beyondDoor(play: Play, { nest, x, y }: Place): Place | undefined {
  if (nest !== undefined) {
    const offBy = ({ nestX }: Entrance): number => Math.abs(nestX - x);
    const [door] = play.sight.nestOwner.value.entrances.toSorted((one, other) => offBy(one) - offBy(other));
    return door && (y < 0 || (y <= door.nestY && offBy(door) <= 1)) ? { x: door.x, y: door.y } : undefined;
  }
  const own = play.player.value?.number;
  const open = play.sight.colonies.value.filter(({ player, figures }) => player === own || !figures);
  const door = doorNear(open, { x, y }, DOOR_REACH);
  return door && { nest: door.colony.id, x: door.entrance.nestX, y: door.entrance.nestY };
}
