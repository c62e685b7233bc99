import { playerBadge } from "./badges.ts";

export interface PlayerStyle {
  colour: string;
  /** One glyph. Her ants and mounds wear the same shape, so colour is never the only difference. */
  marking: string;
  /** The colour and the marking in words. */
  name: string;
}

/** The first six stay apart for a player who lacks any one kind of cone. */
const COLOURS = [
  ["Red", "#e8642f"],
  ["Blue", "#5578e8"],
  ["Gold", "#f7dc3c"],
  ["Ice", "#a8ecf4"],
  ["Plum", "#a04a7c"],
  ["Teal", "#3fae9c"],
  ["Pink", "#ee7fb0"],
  ["Lime", "#a4d13a"],
  ["Crimson", "#d23750"],
  ["Sky", "#58b8ee"],
  ["Bronze", "#a9763c"],
  ["Violet", "#a263d6"],
  ["Green", "#35a35a"],
  ["Peach", "#f7ab84"],
  ["Grey", "#8b9096"],
  ["Lilac", "#bcaaf2"],
] as const;

export function playerStyle(player: number): PlayerStyle {
  const [hue, colour] = COLOURS[player % COLOURS.length];
  const { name, glyph } = playerBadge(player);
  return { colour, marking: glyph, name: `${hue} ${name}` };
}
