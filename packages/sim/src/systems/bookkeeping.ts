import { TICKS_PER_SECOND } from "@formicary/protocol/colony";
import { populationOf, workersOf } from "../state/colonies.ts";
import { workersWanted } from "../state/mix.ts";
import type { World } from "../state/world.ts";

const TICKS_PER_SAMPLE = 10 * TICKS_PER_SECOND;
const SAMPLES_KEPT = 7;

/** Once a second, each colony takes stock. */
export function takeStock(world: World): void {
  if (world.tick % TICKS_PER_SECOND !== 0) return;
  for (const colony of world.colonies) {
    colony.mix.wanted = workersWanted(colony.mix, workersOf(colony));
    for (const store of colony.nest.stores) store.traffic -= Math.ceil(store.traffic / 16);
    if (world.tick % TICKS_PER_SAMPLE !== 0) continue;
    if (colony.recent.push({ ants: populationOf(colony), delivered: colony.delivered }) > SAMPLES_KEPT)
      colony.recent.shift();
  }
}
