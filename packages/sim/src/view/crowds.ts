import { xOf, yOf } from "@formicary/engine";
import { addMember, type Crowd, emptyCrowd } from "@formicary/protocol";
import {
  antLook,
  Burden,
  broodLook,
  creatureLook,
  FULL_SHOWN_HEALTH,
  pileLook,
} from "@formicary/protocol/colony";
import { sizeOf } from "../life/bodies.ts";
import type { Ant, Ants } from "../state/ants.ts";
import { stageAt, type Young } from "../state/brood.ts";
import { broodCount, type Colony } from "../state/colonies.ts";
import { HEALTH_SCALE, traitsOf } from "../state/creatures.ts";
import { Task, Way } from "../state/tasks.ts";
import { nestSpace, SURFACE } from "../state/terrain.ts";
import { spaceOf, type World } from "../state/world.ts";
import { type Audience, isInsider, isKnown, knowledgeOf, sightOf } from "./audience.ts";

const BITE_SHOWS_TICKS = 6;

export function antCrowd(world: World, audience: Audience, space: number): Crowd {
  const { ants } = world;
  const { width } = spaceOf(world, space);
  const named = world.colonies.map((colony) => isInsider(world, audience, colony));
  const isInSight = sightOf(world, audience, space);
  // An ant shows whose she is, but not that her player has a colony which is still hidden.
  const shownAs = world.colonies.map((colony) => {
    const first = world.colonies.find(({ player }) => player === colony.player);
    return (first && !isKnown(world, audience, colony) ? first : colony).number;
  });
  const here = antsIn(ants, space);
  const crowd = emptyCrowd(here.length);
  for (let place = 0; place < here.length; place++) {
    const ant = here[place] as Ant;
    const colony = ants.colony[ant];
    const cell = ants.cell[ant];
    if (!named[colony] && !isInSight(cell)) continue;
    const hasJustBitten = ants.bitAt[ant] > 0 && world.tick - ants.bitAt[ant] <= BITE_SHOWS_TICKS;
    const busy = hasJustBitten || (ants.task[ant] === Task.Dig && ants.way[ant] === Way.Stand);
    const look = antLook(shownAs[colony], ants.job[ant], sizeOf(world, ant), burdenOf(world, ant), busy);
    const y = (cell / width) | 0;
    addMember(crowd, ants.serial[ant], named[colony] ? ants.id[ant] : 0, cell - y * width, y, look);
  }
  return crowd;
}

let rows = new Int32Array(0);

/** Good until the next call. It has no branch, because who is where is too mixed up for one to be predicted. */
function antsIn({ count, space }: Ants, wanted: number): Int32Array {
  if (rows.length < count) rows = new Int32Array(count * 2);
  const found = rows;
  let length = 0;
  for (let ant = 0 as Ant; ant < count; ant++) {
    found[length] = ant;
    length += ((space[ant] ^ wanted) - 1) >>> 31;
  }
  return found.subarray(0, length);
}

function burdenOf({ ants }: World, ant: Ant): Burden {
  if (ants.task[ant] === Task.Fly) return Burden.Wings;
  return ants.jaws[ant] || (ants.load[ant] > 0 ? ants.loadKind[ant] : Burden.None);
}

export function broodCrowd(world: World, audience: Audience, colony: Colony): Crowd {
  const { brood, rules } = world;
  const isInSight = sightOf(world, audience, nestSpace(colony.id));
  const crowd = emptyCrowd(broodCount(colony));
  for (let young = 0 as Young; young < brood.count; young++) {
    if (brood.colony[young] !== colony.id || brood.carrier[young] !== 0) continue;
    const cell = brood.cell[young];
    if (!isInSight(cell)) continue;
    const look = broodLook(stageAt(rules, brood.growth[young]), brood.caste[young]);
    addMember(crowd, brood.serial[young], 0, xOf(colony.nest, cell), yOf(colony.nest, cell), look);
  }
  return crowd;
}

export function pileCrowd(world: World, audience: Audience, space: number): Crowd {
  const where = spaceOf(world, space);
  const isInSight = sightOf(world, audience, space);
  const knowledge = space === SURFACE ? knowledgeOf(world, audience) : undefined;
  const piles = [...where.piles.values()].filter(({ cell }) => isInSight(cell));
  // Keyed by place under fog, so that a pile which was replaced unseen is like one that only changed.
  const shown = knowledge
    ? [
        ...piles,
        ...[...knowledge.piles].flatMap(([cell, pile]) => (isInSight(cell) ? [] : { ...pile, cell })),
      ]
        .map(({ cell, kind, amount }) => ({ serial: cell, cell, kind, amount }))
        .sort((first, second) => first.cell - second.cell)
    : piles;
  const crowd = emptyCrowd(shown.length);
  for (const { serial, cell, kind, amount } of shown) {
    addMember(crowd, serial, 0, xOf(where, cell), yOf(where, cell), pileLook(kind, amount));
  }
  return crowd;
}

export function creatureCrowd(world: World, audience: Audience, space: number): Crowd {
  const isInSight = sightOf(world, audience, space);
  const size = spaceOf(world, space);
  const crowd = emptyCrowd(world.creatures.size);
  for (const { id, number, kind, cell, pose, health, space: whereabouts } of world.creatures.values()) {
    if (whereabouts !== space || !isInSight(cell)) continue;
    const shown = Math.ceil(
      (health * FULL_SHOWN_HEALTH) / (traitsOf(world.rules, kind).health * HEALTH_SCALE),
    );
    addMember(crowd, id, number, xOf(size, cell), yOf(size, cell), creatureLook(kind, pose, shown));
  }
  return crowd;
}
