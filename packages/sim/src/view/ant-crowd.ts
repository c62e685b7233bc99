import { bytesOf } from "@formicary/engine";
import type { Crowd } from "@formicary/protocol";
import { antLook, Burden, Sight } from "@formicary/protocol/colony";
import { sizeOf } from "../life/bodies.ts";
import { SEES_ALL } from "../space/sight.ts";
import type { Ant, Ants } from "../state/ants.ts";
import type { Colony } from "../state/colonies.ts";
import { blockOf } from "../state/knowledge.ts";
import { Task, Way } from "../state/tasks.ts";
import { SURFACE } from "../state/terrain.ts";
import { spaceOf, type World } from "../state/world.ts";
import { type Audience, isInsider, isKnown, knowledgeOf, sightOf } from "./audience.ts";
import { Columns } from "./scratch.ts";

// These loops run for every ant and every audience on every tick. Who is where and who carries what are too mixed
// up for a branch to be predicted, so they count and mask where they might have asked.

const BITE_SHOWS_TICKS = 6;

/** By colony, for the view in hand: 1 if the audience may name its ants, and the number that they show. */
const [named, shownAs] = [new Uint8Array(256), new Int32Array(256)];
let found = new Int32Array(0);
const columns = new Columns();

export function antCrowd(world: World, audience: Audience, space: number): Crowd {
  for (const colony of world.colonies) {
    named[colony.id] = Number(isInsider(world, audience, colony));
    shownAs[colony.id] = shownColony(world, audience, colony).number;
  }
  if (found.length < world.ants.count) found = new Int32Array(world.ants.count * 2);
  const seen = keepSeen(found, findAntsIn(world.ants, space, found), world, audience, space);
  const crowd = columns.blank(world, audience, space, seen);
  crowd.count = seen;
  describe(found, world, spaceOf(world, space).width, crowd);
  return crowd;
}

/** An ant shows whose she is, but not that her player has a colony which is still hidden. */
function shownColony(world: World, audience: Audience, colony: Colony): Colony {
  if (isKnown(world, audience, colony)) return colony;
  return world.colonies.find(({ player }) => player === colony.player) ?? colony;
}

/** Says how many rows it filled. */
function findAntsIn({ count, space }: Ants, wanted: number, rows: Int32Array): number {
  const fours = bytesOf(space);
  const fourWanted = Math.imul(wanted, 0x01010101);
  let length = 0;
  let ant = 0;
  for (; ant + 4 <= count; ant += 4) {
    const others = fours.getInt32(ant) ^ fourWanted;
    // The top bit of each byte that is 0.
    let hits = ~(((others & 0x7f7f7f7f) + 0x7f7f7f7f) | others | 0x7f7f7f7f);
    while (hits !== 0) {
      const before = Math.clz32(hits);
      rows[length++] = ant + (before >> 3);
      hits ^= 1 << (31 - before);
    }
  }
  for (; ant < count; ant++) if (space[ant as Ant] === wanted) rows[length++] = ant;
  return length;
}

/** Moves those who are seen to the front, and says how many they are. */
function keepSeen(rows: Int32Array, count: number, world: World, audience: Audience, space: number): number {
  const isInSight = sightOf(world, audience, space);
  if (isInSight === SEES_ALL) return count;
  const knowledge = space === SURFACE && knowledgeOf(world, audience);
  if (knowledge) return keepSeenOutside(rows, count, world, knowledge.sight);
  const { colony, cell } = world.ants;
  let length = 0;
  for (let next = 0; next < count; next++) {
    const ant = rows[next] as Ant;
    if (named[colony[ant]] || isInSight(cell[ant])) rows[length++] = ant;
  }
  return length;
}

function keepSeenOutside(
  rows: Int32Array,
  count: number,
  { ants, surface }: World,
  sight: Uint8Array,
): number {
  const { colony, cell } = ants;
  let length = 0;
  for (let next = 0; next < count; next++) {
    const ant = rows[next] as Ant;
    rows[length] = ant;
    length += named[colony[ant]] | isZero(sight[blockOf(surface, cell[ant])] ^ Sight.InSight);
  }
  return length;
}

function describe(rows: Int32Array, world: World, width: number, crowd: Crowd): void {
  const { serial, id, colony, cell, job, task, way, jaws, load, loadKind, bitAt } = world.ants;
  const { count, key, id: shownId, x, y, look } = crowd;
  const bitesShowFrom = Math.max(1, world.tick - BITE_SHOWS_TICKS);
  for (let place = 0; place < count; place++) {
    const ant = rows[place] as Ant;
    const home = colony[ant];
    const where = cell[ant];
    const doing = task[ant];
    const held = jaws[ant];
    const busy = bitAt[ant] >= bitesShowFrom || ((doing ^ Task.Dig) | (way[ant] ^ Way.Stand)) === 0;
    const food = loadKind[ant] & (isZero(load[ant]) - 1);
    const burden = doing === Task.Fly ? Burden.Wings : held | (food & -isZero(held));
    const down = (where / width) | 0;
    key[place] = serial[ant];
    shownId[place] = id[ant] & -named[home];
    x[place] = where - down * width;
    y[place] = down;
    look[place] = antLook(shownAs[home], job[ant], sizeOf(world, ant), burden, busy);
  }
}

/** 1 or 0, for a number that is not negative. */
function isZero(value: number): number {
  return (value - 1) >>> 31;
}
