import type { CreatureKind, PileKind } from "@formicary/protocol/colony";
import type { IconName } from "../../page/icon.tsx";
import type { Space } from "../map/space.ts";

/** A material by its symbol, or a kind of thing by its name in the file. */
export interface Swatch {
  value: string;
  name: string;
  colour: string;
}

const swatch = (value: string, name: string, colour: string): Swatch => ({ value, name, colour });
const kind = (value: PileKind | CreatureKind, colour: string): Swatch =>
  swatch(value, value[0].toUpperCase() + value.slice(1), colour);

export const PALETTES = {
  surface: [
    swatch(",", "Grass", "#5f8a34"),
    swatch(".", "Ground", "#bd935a"),
    swatch("#", "Rock", "#8f8a82"),
    swatch("~", "Water", "#4f8590"),
  ],
  nest: [
    swatch(".", "Tunnel", "#33200f"),
    swatch("S", "Store", "#f2cf4d"),
    swatch("N", "Nursery", "#fbd5e0"),
    swatch("Q", "Queen", "#c08cf0"),
    swatch("E", "Entrance", "#8fd8f0"),
    swatch("%", "Soil", "#a97a46"),
    swatch("=", "Clay", "#a65a38"),
    swatch("#", "Rock", "#77726c"),
  ],
  pile: [
    kind("seeds", "#f4cf52"),
    kind("fruit", "#d42c50"),
    kind("grubs", "#f4e0bc"),
    kind("meat", "#c8705c"),
  ],
  find: [kind("seeds", "#f4cf52"), kind("grubs", "#f4e0bc"), kind("aphids", "#a6d465")],
  creature: [kind("beetle", "#3f8a7a"), kind("spider", "#7a5c48"), kind("raider", "#fdf0cc")],
} as const;
export type PaletteName = keyof typeof PALETTES;

export const materialsName = (space: Space): "surface" | "nest" => (space === "surface" ? space : "nest");

export interface Tool {
  id:
    | "select"
    | "brush"
    | "line"
    | "box"
    | "oval"
    | "fill"
    | "pick"
    | "pile"
    | "colony"
    | "creature"
    | "find"
    | "store";
  name: string;
  icon: IconName;
  key: string;
  hint: string;
  /** Without it, the tool works in both. */
  only?: "surface" | "nest";
}

export const SELECT: Tool = {
  id: "select",
  name: "Select",
  icon: "select",
  key: "v",
  hint: "Press a thing to edit it, and drag it to move it.",
};
export const BRUSH: Tool = { id: "brush", name: "Brush", icon: "brush", key: "b", hint: "Drag to paint." };

export const PAINTING_TOOLS: readonly Tool[] = [
  BRUSH,
  { id: "line", name: "Line", icon: "line", key: "l", hint: "Drag from one end to the other." },
  { id: "box", name: "Box", icon: "box", key: "r", hint: "Drag from corner to corner." },
  { id: "oval", name: "Oval", icon: "oval", key: "o", hint: "Drag from corner to corner." },
  { id: "fill", name: "Fill", icon: "fill", key: "f", hint: "Press a patch to paint all of it." },
  {
    id: "pick",
    name: "Pick",
    icon: "pick",
    key: "i",
    hint: "Press a cell to paint with what it is made of.",
  },
];

export const PLACING_TOOLS: readonly Tool[] = [
  { id: "pile", name: "Food", icon: "forage", key: "p", hint: "Press to put down a pile.", only: "surface" },
  {
    id: "colony",
    name: "Colony",
    icon: "queen",
    key: "c",
    hint: "Press where its entrance goes.",
    only: "surface",
  },
  {
    id: "creature",
    name: "Creature",
    icon: "beetle",
    key: "k",
    hint: "Press where it starts.",
    only: "surface",
  },
  { id: "find", name: "Find", icon: "dig", key: "p", hint: "Press soil or clay to bury food.", only: "nest" },
  {
    id: "store",
    name: "Stock",
    icon: "store",
    key: "s",
    hint: "Press a store to put food in it.",
    only: "nest",
  },
];

export const worksIn = ({ only }: Tool, space: Space): boolean => !only || only === materialsName(space);

export function paletteOf(tool: Tool, space: Space): PaletteName | undefined {
  if (PAINTING_TOOLS.includes(tool)) return materialsName(space);
  return tool.id === "pile" || tool.id === "find" || tool.id === "creature" ? tool.id : undefined;
}

export const LARGEST_BRUSH = 48;
