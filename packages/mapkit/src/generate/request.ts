import type { Size } from "@formicary/engine";
import { LIMITS, seedSchema } from "@formicary/protocol";
import { quote } from "../report.ts";

export const MAP_STYLES = ["meadow", "maze", "islands", "desert"] as const;
export type MapStyle = (typeof MAP_STYLES)[number];

export interface MapRequest {
  players: number;
  seed?: number;
  style?: MapStyle;
  width?: number;
  height?: number;
}

/** A request that cannot be met. Its message names the cause and the fix. */
export class CannotGenerate extends Error {}

/** Leaves neighbours about 50 cells apart, and a few rivals more. */
export function usualSize(players: number): Size {
  if (players === 1) return { width: 128, height: 128 };
  if (players === 2) return { width: 152, height: 112 };
  const side = 112 + 13 * players;
  return { width: side - (side % 8), height: side - (side % 8) };
}

/** The shortest side that keeps the starts apart, with food between them. */
export function leastSide(players: number): number {
  return 64 + 8 * players;
}

/** Fills in the defaults, and throws `CannotGenerate` for what is out of range. */
export function settle(request: MapRequest): Required<MapRequest> {
  const { players, seed = 1, style = "meadow" } = request;
  requireWhole("The number of players", players, 1, LIMITS.players);
  requireWhole("The seed", seed, 0, seedSchema.maxValue ?? 0);
  if (!MAP_STYLES.includes(style))
    throw new CannotGenerate(`There is no style ${quote(style)}. Use one of ${MAP_STYLES.join(", ")}.`);
  const usual = usualSize(players);
  const { width = usual.width, height = usual.height } = request;
  const least = leastSide(players);
  if (Math.min(width, height) < least) {
    const cause = `${width} x ${height} is too small for ${players === 1 ? "1 player" : `${players} players`}.`;
    const fewer = players > 1 && Math.min(width, height) >= leastSide(1) ? ", or have fewer players" : "";
    throw new CannotGenerate(`${cause} Make each side at least ${least}${fewer}.`);
  }
  requireWhole("The width", width, least, LIMITS.surfaceSide);
  requireWhole("The height", height, least, LIMITS.surfaceSide);
  return { players, seed, style, width, height };
}

function requireWhole(what: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  throw new CannotGenerate(`${what} cannot be ${quote(value)}. Use a whole number from ${least} to ${most}.`);
}
