import type { Cell } from "@formicary/engine";
import { Sight } from "@formicary/protocol/colony";
import type { Colony } from "../state/colonies.ts";
import { blockOf, type KnownColony, type KnownPile, noKnowledge } from "../state/knowledge.ts";
import { type Space, SURFACE } from "../state/terrain.ts";
import { hasRivals, ownerOf, spaceOf, type World } from "../state/world.ts";
import { acrossTo, downTo } from "./pursuit.ts";

// What a team may act on. Whatever answers a player, or steers an ant from afar, asks here and not the world.

/** No ant notices anything further off than this under fog, and all of that is in her side's sight. */
export const EYESHOT = 7;

export type IsInSight = (cell: Cell) => boolean;
export const SEES_ALL: IsInSight = () => true;

/** It can begin in mid-match, when a rival joins, but it never ends. */
export function isFogged(world: World): boolean {
  return world.rules.fog && hasRivals(world);
}

export function isHiddenFrom(world: World, team: number, colony: Colony): boolean {
  return world.players[colony.player].team !== team && isFogged(world);
}

export function isInEyeshot(space: Space, from: Cell, to: Cell): boolean {
  const across = acrossTo(space, from, to);
  const down = downTo(space, from, to);
  return across * across + down * down <= EYESHOT * EYESHOT;
}

/** A team sees all of its own nests. */
export function sightIn(world: World, team: number, space: number): IsInSight {
  const { surface } = world;
  if (space === SURFACE ? !isFogged(world) : !isHiddenFrom(world, team, ownerOf(world, space)))
    return SEES_ALL;
  const { sight, colonies } = world.knowledge.get(team) ?? noKnowledge(surface);
  if (space === SURFACE) return (cell) => sight[blockOf(surface, cell)] === Sight.InSight;
  const inside = colonies.get(space - 1)?.inside;
  return (cell) => inside?.sight[cell] === Sight.InSight;
}

/** The pile that a team takes to be on a cell. It may have gone since. */
export function knownPile(world: World, team: number, space: number, cell: Cell): KnownPile | undefined {
  if (sightIn(world, team, space)(cell)) return spaceOf(world, space).piles.get(cell);
  return space === SURFACE ? world.knowledge.get(team)?.piles.get(cell) : undefined;
}

/** None if it has never seen the colony. */
export function knownEntrances(
  world: World,
  team: number,
  colony: Colony,
): Readonly<KnownColony["entrances"]> {
  if (!isHiddenFrom(world, team, colony)) return colony.entrances;
  return world.knowledge.get(team)?.colonies.get(colony.id)?.entrances ?? [];
}

export function knowsOf(world: World, team: number, colony: Colony): boolean {
  return knownEntrances(world, team, colony).length > 0;
}
