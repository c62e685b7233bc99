// Runs in the store's pool.
import { resume, type Save } from "@formicary/archive";
import { findGame } from "@formicary/games";
import { writeMap } from "@formicary/mapkit";
import type { GameMap } from "@formicary/protocol";

export function mapTextOf(save: Save): string | undefined {
  const { game, state } = resume(save, findGame);
  const map = game.toMap?.(state);
  return map === undefined ? undefined : writeMap(map as GameMap);
}
