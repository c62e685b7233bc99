import type { World } from "./state/world.ts";
import { takeStock } from "./systems/bookkeeping.ts";
import { bury } from "./systems/death.ts";
import { decide } from "./systems/decisions.ts";
import { hunger } from "./systems/hunger.ts";
import { incubate } from "./systems/incubation.ts";
import { move } from "./systems/movement.ts";
import { regrow } from "./systems/regrowth.ts";
import { work } from "./systems/work.ts";
import { advance } from "./timelines.ts";

/** A tenth of a game second. Each timeline runs its own systems for as many beats as fall due. */
export function tick(world: World): void {
  const { timelines } = world;
  world.tick++;

  const daylight = advance(timelines, "daylight");
  if (daylight > 0) regrow(world, daylight);

  takeStock(world);
  decide(world);

  const strides = advance(timelines, "movement");
  if (strides > 0) move(world, strides);

  for (let beats = advance(timelines, "action"); beats > 0; beats--) {
    work(world);
    incubate(world);
  }

  for (let beats = advance(timelines, "hunger"); beats > 0; beats--) hunger(world);

  bury(world);
}
