import { Job } from "@formicary/protocol/colony";
import type { Crowding } from "../space/crowding.ts";
import { isTouching } from "../space/pursuit.ts";
import { type Ant, NO_ANT } from "../state/ants.ts";
import { Task } from "../state/tasks.ts";
import { colonyOf, spaceOf, type World } from "../state/world.ts";
import { biteOf } from "./bodies.ts";
import { flanksToRivals } from "./flanks.ts";
import { type Melee, strike } from "./melee.ts";

/** For a cell's list of foes: those who can still be got at, the weakest last. */
type Ranks = Map<readonly Ant[], Ant[]>;

/** Warriors start fights with a rival's ants, and so does anyone who was sent to. Whoever is bitten bites back. */
export function skirmish(world: World, melee: Melee, crowding: Crowding): void {
  const { ants } = world;
  const ranks: Ranks = new Map();
  const bite = (ant: Ant): void => {
    const cells = crowding.foeCellsNear(ant, 1);
    if (cells.length === 0 || melee.biters.has(ant) || world.dying.has(ant)) return;
    let weakest = NO_ANT;
    for (const cell of cells) {
      if (!isTouching(spaceOf(world, ants.space[ant]), ants.cell[ant], cell)) continue;
      const foe = weakestExposed(world, melee, ranks, crowding.foesOn(ant, cell));
      if (foe !== NO_ANT && (weakest === NO_ANT || ants.health[foe] < ants.health[weakest])) weakest = foe;
    }
    if (weakest === NO_ANT) return;
    melee.biters.add(ant);
    strike(world, melee, weakest, biteOf(world, ant), { by: "ant", striker: colonyOf(world, ant) });
  };
  for (let ant = 0 as Ant; ant < ants.count; ant++) {
    if (ants.job[ant] === Job.Warrior || ants.task[ant] === Task.Fight || ants.task[ant] === Task.Possessed)
      bite(ant);
  }
  for (const ant of [...melee.wounds.keys()]) bite(ant);
}

function weakestExposed(world: World, { wounds }: Melee, ranks: Ranks, foes: readonly Ant[]): Ant {
  const { health } = world.ants;
  let rank = ranks.get(foes);
  if (!rank) {
    rank = foes.filter((foe) => !world.dying.has(foe));
    rank.sort((first, second) => health[second] - health[first] || first - second);
    ranks.set(foes, rank);
  }
  for (; rank.length > 0; rank.pop()) {
    const foe = rank[rank.length - 1];
    if ((wounds.get(foe)?.attackers ?? 0) < flanksToRivals(world, foe)) return foe;
  }
  return NO_ANT;
}
