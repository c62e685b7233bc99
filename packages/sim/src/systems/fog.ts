import type { Cell } from "@formicary/engine";
import { Ground, Sight, TICKS_PER_SECOND } from "@formicary/protocol/colony";
import { isPublic } from "../life/numbering.ts";
import { sightColonies, stateOf } from "../life/sightings.ts";
import { lookFrom, lookOut } from "../space/lookout.ts";
import { isFogged } from "../space/sight.ts";
import type { Colony } from "../state/colonies.ts";
import { blockOf, type Knowledge, type KnownColony, noKnowledge } from "../state/knowledge.ts";
import type { World } from "../state/world.ts";

const TICKS_BETWEEN_LOOKS = TICKS_PER_SECOND / 2;

export function shiftFog(world: World): void {
  if (world.tick % TICKS_BETWEEN_LOOKS === 0) lookAround(world);
}

/** Brings every team's sight and memory up to date. Whatever adds a player must call it. */
export function lookAround(world: World): void {
  if (!isFogged(world)) return;
  const teams = [...new Set(world.players.map(({ team }) => team))];
  const { seenBy, intruders } = lookOut(world, teams);
  const isFalling = world.knowledge.size === 0;
  teams.forEach((team, side) => {
    const knowledge = world.knowledge.get(team) ?? firstKnowledge(world, isFalling);
    world.knowledge.set(team, knowledge);
    const { sight, colonies } = knowledge;
    const isSeen = (block: number): boolean => (seenBy[block] & (1 << side)) !== 0;
    // What is passing out of sight has been on show until now, so that is how it is remembered.
    rememberPiles(world, knowledge, (block) => sight[block] === Sight.InSight || isSeen(block));
    loseSight(sight);
    for (let block = 0; block < sight.length; block++)
      if (seenBy[block] & (1 << side)) sight[block] = Sight.InSight;

    for (const colony of world.colonies) {
      if (isPublic(colony) && !colonies.has(colony.id) && world.players[colony.player].team !== team)
        colonies.set(colony.id, asPublished(colony, isFalling));
    }
    sightColonies(world, team, knowledge, (entrance) => isSeen(blockOf(world.surface, entrance.surface)));
    for (const [id, known] of colonies) lookInside(world.colonies[id], known, intruders[side].get(id));
  });
}

function loseSight(sight: Uint8Array): void {
  for (let place = 0; place < sight.length; place++)
    if (sight[place] === Sight.InSight) sight[place] = Sight.Remembered;
}

/** When fog falls on a match under way, nobody forgets what everybody could see until then. */
function firstKnowledge(world: World, isFalling: boolean): Knowledge {
  const knowledge = noKnowledge(world.surface);
  if (isFalling && world.tick > 0) knowledge.sight.fill(Sight.InSight);
  return knowledge;
}

/** To those who come later, only the place where it began is public. */
function asPublished(colony: Colony, isFalling: boolean): KnownColony {
  const entrances = colony.entrances.map(({ surface, nest }) => ({ surface, nest }));
  return isFalling
    ? { entrances, ...stateOf(colony) }
    : { entrances: entrances.slice(0, 1), mound: 0, queenAlive: true };
}

function rememberPiles({ surface }: World, { piles }: Knowledge, isSeen: (block: number) => boolean): void {
  for (const cell of piles.keys()) if (isSeen(blockOf(surface, cell))) piles.delete(cell);
  for (const { cell, kind, amount } of surface.piles.values())
    if (isSeen(blockOf(surface, cell))) piles.set(cell, { kind, amount });
}

function lookInside(colony: Colony, known: KnownColony, intruders: ReadonlySet<Cell> | undefined): void {
  const { nest } = colony;
  if (known.inside) loseSight(known.inside.sight);
  if (!intruders) return;
  const cells = nest.ground.length;
  known.inside ??= { sight: new Uint8Array(cells), ground: new Uint8Array(cells).fill(Ground.Soil) };
  const { sight, ground } = known.inside;
  lookFrom(nest, intruders, (cell) => {
    sight[cell] = Sight.InSight;
    ground[cell] = nest.ground[cell];
  });
  known.queenAlive = stateOf(colony).queenAlive;
}
