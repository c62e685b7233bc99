export const TICKS_PER_SECOND = 10;
export const MODES = ["practice", "ranked", "computer", "race", "knockout"] as const;
export type Mode = (typeof MODES)[number];

export const SETTINGS = {
  length: { least: 2, usual: 4, most: 8 },
  scents: { least: 2, usual: 6, most: 10 },
  attempts: { least: 1, usual: 10, most: 30 },
} as const;
export type Settings = Record<keyof typeof SETTINGS, number>;

/** Scents by their places in `SCENTS`. */
export type Code = readonly number[];

/** Each has a shape and a key of its own, so colour is never the only difference. */
export const SCENTS = [
  { name: "Berry", key: "1", glyph: "●", colour: "#f0567a" },
  { name: "Pine", key: "2", glyph: "▲", colour: "#5fc46a" },
  { name: "Honey", key: "3", glyph: "■", colour: "#f6c445" },
  { name: "Rain", key: "4", glyph: "◆", colour: "#5fb0f5" },
  { name: "Jasmine", key: "5", glyph: "★", colour: "#f7f1e1" },
  { name: "Clover", key: "6", glyph: "♣", colour: "#b98af0" },
  { name: "Resin", key: "7", glyph: "▼", colour: "#f58a3c" },
  { name: "Mint", key: "8", glyph: "✚", colour: "#5fe0cf" },
  { name: "Rose", key: "9", glyph: "♥", colour: "#f7aacb" },
  { name: "Smoke", key: "0", glyph: "✖", colour: "#a5a8ad" },
] as const;

/** By `KeyboardEvent.key`. */
export const KONAMI = "Up Up Down Down Left Right Left Right"
  .split(" ")
  .map((way) => `Arrow${way}`)
  .concat("b", "a");
