import { type Refusal, refuse } from "@formicary/protocol";
import type { World } from "../state/world.ts";

/** The player's ants scatter at the end of the next tick, as they do when a last queen dies. */
export function surrender(world: World, player: number): Refusal | undefined {
  const loser = world.players[player];
  if (loser.lost) return refuse("already-lost", "You are already out of the match.");
  loser.lost = true;
  loser.surrendered = true;
  return undefined;
}
