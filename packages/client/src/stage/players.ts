import { PLAYER_COLOURS } from "@formicary/protocol/colony";
import { playerBadge } from "./badges.ts";

export interface PlayerStyle {
  colour: string;
  /** One glyph. Her ants and mounds wear the same shape, so colour is never the only difference. */
  marking: string;
  /** The colour and the marking in words. */
  name: string;
}

export function playerStyle(player: number): PlayerStyle {
  const [hue, colour] = PLAYER_COLOURS[player % PLAYER_COLOURS.length];
  const { name, glyph } = playerBadge(player);
  return { colour, marking: glyph, name: `${hue} ${name}` };
}
