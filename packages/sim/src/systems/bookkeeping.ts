import { CAUSES_OF_DEATH, TICKS_PER_MINUTE, TICKS_PER_SECOND } from "@formicary/protocol/colony";
import { letGo, possessedBy } from "../life/possession.ts";
import { NO_ANT } from "../state/ants.ts";
import { type Colony, populationOf, storeCapacity, storedFood, workersOf } from "../state/colonies.ts";
import { shareOutAnts } from "../state/flags.ts";
import { isSampleDue, thinOut } from "../state/history.ts";
import { workersWanted } from "../state/mix.ts";
import type { Player } from "../state/players.ts";
import type { World } from "../state/world.ts";

const TICKS_PER_SAMPLE = 10 * TICKS_PER_SECOND;
const SAMPLES_KEPT = 7;
const POSSESSION_LAPSES_TICKS = 2 * TICKS_PER_MINUTE;

/** Once a second, each colony takes stock. */
export function takeStock(world: World): void {
  if (world.tick % TICKS_PER_SECOND !== 0) return;
  for (const player of world.players)
    if (player.possession && !isStillHeld(world, player)) letGo(world, player);
  for (const colony of world.colonies) {
    shareOutAnts(colony.flags, colony.inJob);
    if (colony.queen !== NO_ANT) keepHistory(world, colony);
    colony.mix.wanted = workersWanted(colony.mix, workersOf(colony));
    for (const store of colony.nest.stores) store.traffic -= Math.ceil(store.traffic / 16);
    if (world.tick % TICKS_PER_SAMPLE !== 0) continue;
    if (colony.recent.push({ ants: populationOf(colony), delivered: colony.delivered }) > SAMPLES_KEPT)
      colony.recent.shift();
  }
}

/** Survival outranks even this, and a player who has wandered off must not leave ants standing for ever. */
function isStillHeld(world: World, player: Player): boolean {
  const ant = possessedBy(world, player);
  const silence = world.tick - (player.possession?.heardAt ?? 0);
  return ant !== NO_ANT && world.ants.belly[ant] > 0 && silence < POSSESSION_LAPSES_TICKS;
}

function keepHistory({ tick, rules }: World, colony: Colony): void {
  const { history } = colony;
  if (!isSampleDue(history, tick / TICKS_PER_SECOND)) return;
  history.ants.push(populationOf(colony));
  history.stored.push(storedFood(colony));
  history.capacity.push(storeCapacity(rules, colony));
  for (const cause of CAUSES_OF_DEATH) history.deaths[cause].push(colony.deaths[cause]);
  thinOut(history);
}
