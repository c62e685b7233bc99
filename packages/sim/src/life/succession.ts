import { removeRows } from "@formicary/engine";
import { Burden, Job } from "@formicary/protocol/colony";
import { UNREACHABLE } from "../space/distance-field.ts";
import { fieldTo } from "../space/routes.ts";
import { type Ant, NO_ANT } from "../state/ants.ts";
import type { Young } from "../state/brood.ts";
import { type Colony, populationOf } from "../state/colonies.ts";
import { homeGoal } from "../state/goals.ts";
import { SURFACE } from "../state/terrain.ts";
import { colonyOf, livingColonies, type World } from "../state/world.ts";
import { joinColony } from "./errands.ts";
import { leaveParty } from "./raids.ts";

/** The queen is gone, and her brood with her. The stores stay as they are. */
export function endColony(world: World, colony: Colony): void {
  const { ants, brood } = world;
  colony.queen = NO_ANT;
  colony.layingBar = undefined;
  colony.flags.length = 0;
  if (colony.founding?.stage !== "hatched") colony.founding = undefined;
  if (world.rules.loseOn === "firstQueen") world.players[colony.player].lost = true;

  const lost: Young[] = [];
  for (let young = 0 as Young; young < brood.count; young++) {
    if (brood.colony[young] !== colony.id) continue;
    world.ledger.consumed += brood.fed[young];
    lost.push(young);
  }
  removeRows(brood, lost);
  colony.broodOf.fill(0);
  colony.eggsWaiting = 0;
  for (const nursery of colony.nest.nurseries) Object.assign(nursery, { brood: 0, appetite: 0, care: 0 });
  for (let ant = 0 as Ant; ant < ants.count; ant++) {
    if (ants.colony[ant] !== colony.id) continue;
    ants.flag[ant] = 0;
    leaveParty(world, ant);
    if (ants.jaws[ant] === Burden.Eggs) ants.jaws[ant] = Burden.None;
  }
}

/** Finds homes for the ants of ended colonies. A player with a young queen on the wing has not lost yet. */
export function settleSurvivors(world: World): void {
  for (const colony of world.colonies) {
    const player = world.players[colony.player];
    if (colony.queen !== NO_ANT || player.lost) continue;
    const hasHope = world.colonies.some(
      (other) => other.player === colony.player && (other.queen !== NO_ANT || other.founding !== undefined),
    );
    player.lost = !hasHope;
    if (hasHope && populationOf(colony) > 0) rehome(world, colony);
  }
  for (const colony of world.colonies) {
    if (world.players[colony.player].lost && populationOf(colony) + colony.inJob[Job.Queen] > 0)
      scatter(world, colony);
  }
}

function rehome(world: World, ended: Colony): void {
  const walkTo = ({ id }: Colony): number =>
    fieldTo(world, SURFACE, homeGoal(id)).at(ended.entrances[0].surface);
  const [nearest] = livingColonies(world, ended.player).sort(
    (first, second) => walkTo(first) - walkTo(second),
  );
  if (!nearest) return;
  for (let ant = 0 as Ant; ant < world.ants.count; ant++) {
    if (colonyOf(world, ant) !== ended || world.ants.job[ant] === Job.Queen || world.dying.has(ant)) continue;
    if (walkTo(nearest) === UNREACHABLE) world.dying.set(ant, "scattered");
    else joinColony(world, ant, nearest);
  }
}

function scatter(world: World, colony: Colony): void {
  endColony(world, colony);
  colony.founding = undefined;
  for (let ant = 0 as Ant; ant < world.ants.count; ant++) {
    if (colonyOf(world, ant) === colony && !world.dying.has(ant)) world.dying.set(ant, "scattered");
  }
}
