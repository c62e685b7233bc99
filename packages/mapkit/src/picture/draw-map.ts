import {
  type ColonyMap,
  type CreatureKind,
  Ground,
  groundOfRows,
  type MapColony,
  type PileKind,
  PLAYER_COLOURS,
  SURFACE_SYMBOLS,
} from "@formicary/protocol/colony";
import { type Land, paintLand } from "./land.ts";
import { type Colour, type Picture, paintSpot, type Spot } from "./picture.ts";

const FOOD: Record<PileKind, Colour> = {
  seeds: 0xf4cc48,
  grubs: 0xf3ead2,
  fruit: 0xe0335f,
  meat: 0xb5563c,
  aphids: 0x9ad060,
};
const CREATURES: Record<CreatureKind, Colour> = { beetle: 0x1f4a48, spider: 0x2b2026, raider: 0x5a1410 };

/** The surface and all that stands on it, `side` pixels along its longer side. */
export function drawSurface({ surface, colonies, creatures }: ColonyMap, side: number): Picture {
  const { width, height, rows, food } = surface;
  const ground = rows
    ? groundOfRows(rows, SURFACE_SYMBOLS)
    : new Uint8Array(width * height).fill(Ground.Earth);
  const players = [...new Set(colonies.map(({ player }) => player))];
  const mounds = colonies.flatMap(({ x, y, player }) => {
    const colour = Number.parseInt(PLAYER_COLOURS[players.indexOf(player)][1].slice(1), 16);
    const radius = Math.min(3.5, Math.max(width, height) / 16);
    const rings = [
      [1, 0x2a1a0e],
      [0.85, colour],
      [0.3, 0x1a0f08],
    ];
    return rings.map(([share, colour]) => ({
      x,
      y,
      colour,
      radius: radius * share,
      leastPixels: (side / 55) * share,
    }));
  });
  const beasts = creatures.map(({ x, y, kind }) => ({
    x,
    y,
    colour: CREATURES[kind],
    radius: 1,
    leastPixels: 2,
  }));
  return drawLand({ width, height, ground }, [...food.map(spotOfFood), ...beasts, ...mounds], side);
}

/** A nest from the side, with its finds. A starter nest's `ground` is the game's to dig. */
export function drawNest({ nest }: MapColony, ground: Uint8Array, side: number): Picture {
  return drawLand({ ...nest, ground }, nest.buried.map(spotOfFood), side);
}

function spotOfFood({ x, y, kind, amount }: { x: number; y: number; kind: PileKind; amount: number }): Spot {
  return { x, y, colour: FOOD[kind], radius: Math.min(2.5, 0.4 + Math.sqrt(amount) / 20), leastPixels: 2 };
}

export function drawLand(land: Land, spots: Spot[], side: number): Picture {
  const scale = side / Math.max(land.width, land.height);
  const picture = paintLand(land, scale);
  for (const spot of spots) paintSpot(picture, scale, spot);
  return picture;
}
