import { xOf, yOf } from "@formicary/engine";
import { addMember, type Crowd } from "@formicary/protocol";
import { broodLook, creatureLook, FULL_SHOWN_HEALTH, pileLook } from "@formicary/protocol/colony";
import { stageAt, type Young } from "../state/brood.ts";
import { broodCount, type Colony } from "../state/colonies.ts";
import { HEALTH_SCALE, traitsOf } from "../state/creatures.ts";
import { nestSpace, type Pile, SURFACE } from "../state/terrain.ts";
import { spaceOf, type World } from "../state/world.ts";
import { type Audience, knowledgeOf, sightOf } from "./audience.ts";
import { Columns } from "./scratch.ts";

const columns = { brood: new Columns(), piles: new Columns(), creatures: new Columns() };

export function broodCrowd(world: World, audience: Audience, colony: Colony): Crowd {
  const { brood, rules } = world;
  const isInSight = sightOf(world, audience, nestSpace(colony.id));
  const crowd = columns.brood.blank(world, audience, nestSpace(colony.id), broodCount(colony));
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
  const shown: Pick<Pile, "serial" | "cell" | "kind" | "amount">[] = [];
  // Keyed by place under fog, so that a pile which was replaced unseen is like one that only changed.
  for (const { serial, cell, kind, amount } of where.piles.values())
    if (isInSight(cell)) shown.push({ serial: knowledge ? cell : serial, cell, kind, amount });
  if (knowledge) {
    for (const [cell, { kind, amount }] of knowledge.piles)
      if (!isInSight(cell)) shown.push({ serial: cell, cell, kind, amount });
    shown.sort((first, second) => first.cell - second.cell);
  }
  const crowd = columns.piles.blank(world, audience, space, shown.length);
  for (const { serial, cell, kind, amount } of shown) {
    addMember(crowd, serial, 0, xOf(where, cell), yOf(where, cell), pileLook(kind, amount));
  }
  return crowd;
}

export function creatureCrowd(world: World, audience: Audience, space: number): Crowd {
  const isInSight = sightOf(world, audience, space);
  const size = spaceOf(world, space);
  const crowd = columns.creatures.blank(world, audience, space, world.creatures.size);
  for (const { id, number, kind, cell, pose, health, space: whereabouts } of world.creatures.values()) {
    if (whereabouts !== space || !isInSight(cell)) continue;
    const shown = Math.ceil(
      (health * FULL_SHOWN_HEALTH) / (traitsOf(world.rules, kind).health * HEALTH_SCALE),
    );
    addMember(crowd, id, number, xOf(size, cell), yOf(size, cell), creatureLook(kind, pose, shown));
  }
  return crowd;
}
