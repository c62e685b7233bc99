import type { GameMap } from "@formicary/protocol";
import type { Picture } from "../picture/picture.ts";
import { colonyMaps } from "./colony.ts";
import { type MapKind, type Measures, NOTHING } from "./kind.ts";
import { pillbugMaps } from "./pillbug.ts";
import { raidMaps } from "./raid.ts";
import { scentbreakerMaps } from "./scentbreaker.ts";

/** By the `game` that a map names. */
export const MAP_KINDS: ReadonlyMap<string, MapKind> = new Map<string, MapKind>([
  ["colony", colonyMaps],
  ["pillbug", pillbugMaps],
  ["raid", raidMaps],
  ["scentbreaker", scentbreakerMaps],
]);

export function kindOf({ game }: Pick<GameMap, "game">): MapKind {
  const kind = MAP_KINDS.get(game);
  if (!kind) throw new RangeError(`A map of the game "${game}" has not been checked`);
  return kind;
}

export const goalOf = (map: GameMap): string => kindOf(map).goal(map);
export const contentsOf = (map: GameMap): string[] => kindOf(map).contents(map);
export const drawMap = (map: GameMap, side: number): Picture => kindOf(map).draw(map, side);

/** A map that is of none of these games weighs nothing. */
export function measureMap(map: Partial<GameMap>): Measures {
  return MAP_KINDS.get(map.game ?? "")?.measure(map as GameMap) ?? NOTHING;
}
