import { type Cell, NO_CELL } from "@formicary/engine";
import { Ground, Plan } from "@formicary/protocol/colony";
import { plugBefore } from "../creatures/raider.ts";
import { raiseAlarm } from "../life/alarms.ts";
import { reviewEntrances } from "../life/excavation.ts";
import { setPlan } from "../life/plans.ts";
import type { Colony } from "../state/colonies.ts";
import { nestSpace, setGround } from "../state/terrain.ts";
import type { World } from "../state/world.ts";
import { BEATS_PER_SECOND } from "../timelines.ts";

/** Raiders gnaw at plugs. Only one can get at each, so a plug holds as long against a hundred as against one. */
export function besiege(world: World): void {
  for (const colony of world.colonies) {
    const gnawed = new Set<Cell>();
    for (const raider of world.creatures.values()) {
      const plug = raider.space === nestSpace(colony.id) ? plugBefore(world, colony, raider) : NO_CELL;
      if (plug === NO_CELL) continue;
      gnawed.add(plug);
      raiseAlarm(world, colony, raider.space, raider.cell, raider.kind, 1);
    }
    for (const plug of gnawed) gnaw(world, colony, plug);
  }
}

function gnaw(world: World, colony: Colony, plug: Cell): void {
  const { nest } = colony;
  const beats = (nest.gnawed.get(plug) ?? 0) + 1;
  nest.gnawed.set(plug, beats);
  if (beats < world.rules.plugSeconds * BEATS_PER_SECOND.action) return;
  nest.gnawed.delete(plug);
  setPlan(nest, plug, Plan.None);
  setGround(nest, plug, Ground.Tunnel);
  nest.openCells++;
  reviewEntrances(world, colony);
}
