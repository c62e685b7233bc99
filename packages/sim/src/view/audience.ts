import type { Colony } from "../state/colonies.ts";
import type { World } from "../state/world.ts";

/** A team's number, or the spectators, who see into every side. */
export type Audience = number | "spectators";

export function isOnSide(audience: Audience, team: number): boolean {
  return audience === "spectators" || audience === team;
}

export function isInsider(world: World, audience: Audience, colony: Colony): boolean {
  return isOnSide(audience, world.players[colony.player].team);
}
