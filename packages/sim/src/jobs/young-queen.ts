import { pointOf } from "@formicary/engine";
import { Burden, Job, MAP_DEFAULTS } from "@formicary/protocol/colony";
import { addColony } from "../create/colony.ts";
import { begin, joinColony, progress } from "../life/errands.ts";
import { siteOnArrival } from "../life/founding.ts";
import { christen } from "../life/numbering.ts";
import { canReach } from "../space/routes.ts";
import type { Ant } from "../state/ants.ts";
import type { Colony } from "../state/colonies.ts";
import { record } from "../state/events.ts";
import { ANYWHERE, homeGoal } from "../state/goals.ts";
import { Task, Way } from "../state/tasks.ts";
import { nestSpace, SURFACE } from "../state/terrain.ts";
import type { World } from "../state/world.ts";

/** Raised on what she was fed as a larva. */
const FIRST_GENERATION = { explorer: 5, miner: 1, warrior: 0, childcare: 1, foodmanager: 1 };

export function takeWing(world: World, ant: Ant): void {
  begin(world, ant, Task.Fly, SURFACE, ANYWHERE);
}

export function land(world: World, ant: Ant, mother: Colony): void {
  const { ants } = world;
  const site = ants.cell[ant];
  if (mother.founding?.site === site) mother.founding.site = siteOnArrival(world, mother, site);
  if (mother.founding?.site !== site) {
    // The place is taken, or she was given another just as she came down.
    ants.way[ant] = Way.Fly;
    return;
  }
  const { number, name } = christen(world, mother.player);
  const plan = {
    ...pointOf(world.surface, site),
    name,
    player: world.players[mother.player].name,
    ants: FIRST_GENERATION,
    food: ants.load[ant],
    brood: 0,
    generation: 1,
    nest: { width: MAP_DEFAULTS.nestWidth, height: MAP_DEFAULTS.nestHeight, buried: [], stores: [] },
  };
  const colony = addColony(world, mother.player, plan, number);
  emigrate(world, mother, colony, mother.founding.share);
  mother.founding = undefined;
  joinColony(world, ant, colony);
  colony.queen = ant;
  ants.load[ant] = 0;
  ants.space[ant] = nestSpace(colony.id);
  ants.cell[ant] = colony.entrances[0].nest;
  progress(world, ant);
  record(world, colony, SURFACE, site, { kind: "founded" });
}

/** Evenly from the oldest to the youngest. They have no wings, so there must be a way to walk. */
function emigrate(world: World, mother: Colony, daughter: Colony, share: number): void {
  const { ants } = world;
  if (!canReach(world, SURFACE, daughter.entrances[0].surface, homeGoal(mother.id))) return;
  let owed = 0;
  for (let ant = 0 as Ant; ant < ants.count; ant++) {
    if (ants.colony[ant] !== mother.id || ants.job[ant] === Job.Queen) continue;
    owed += share;
    if (owed < 100 || ants.jaws[ant] === Burden.Eggs) continue;
    owed -= 100;
    joinColony(world, ant, daughter);
  }
}
