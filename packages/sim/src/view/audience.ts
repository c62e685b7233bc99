import { type IsInSight, isFogged, knowsOf, SEES_ALL, sightIn } from "../space/sight.ts";
import type { Colony } from "../state/colonies.ts";
import { type Knowledge, noKnowledge } from "../state/knowledge.ts";
import type { World } from "../state/world.ts";

/** A team's number, or the spectators, who see into every side. */
export type Audience = number | "spectators";

export function isOnSide(audience: Audience, team: number): boolean {
  return audience === "spectators" || audience === team;
}

export function isInsider(world: World, audience: Audience, colony: Colony): boolean {
  return isOnSide(audience, world.players[colony.player].team);
}

export function sightOf(world: World, audience: Audience, space: number): IsInSight {
  return audience === "spectators" ? SEES_ALL : sightIn(world, audience, space);
}

export function isKnown(world: World, audience: Audience, colony: Colony): boolean {
  return audience === "spectators" || knowsOf(world, audience, colony);
}

/** By their public numbers. */
export function coloniesKnownTo(world: World, audience: Audience): number[] {
  return world.colonies.filter((colony) => isKnown(world, audience, colony)).map(({ number }) => number);
}

/** Undefined for an audience that sees everything. */
export function knowledgeOf(world: World, audience: Audience): Knowledge | undefined {
  if (audience === "spectators" || !isFogged(world)) return undefined;
  return world.knowledge.get(audience) ?? noKnowledge(world.surface);
}
