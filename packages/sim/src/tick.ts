import { withCrowding } from "./space/crowding.ts";
import { hasRivals, type World } from "./state/world.ts";
import { answerAlarms, fadeAlarms } from "./systems/alarm.ts";
import { takeStock } from "./systems/bookkeeping.ts";
import { fight } from "./systems/combat.ts";
import { confrontRivals } from "./systems/confrontation.ts";
import { bury } from "./systems/death.ts";
import { decide } from "./systems/decisions.ts";
import { shiftFog } from "./systems/fog.ts";
import { hunger } from "./systems/hunger.ts";
import { incubate } from "./systems/incubation.ts";
import { move } from "./systems/movement.ts";
import { prowl } from "./systems/prowling.ts";
import { leadRaids } from "./systems/raids.ts";
import { regrow } from "./systems/regrowth.ts";
import { besiege } from "./systems/siege.ts";
import { keepLookout } from "./systems/vigilance.ts";
import { changeWeather } from "./systems/weather.ts";
import { comeAndGo } from "./systems/wildlife.ts";
import { work } from "./systems/work.ts";
import { advance } from "./timelines.ts";

/** A tenth of a game second. Each timeline runs its own systems for as many beats as fall due. */
export function tick(world: World): void {
  const { timelines } = world;
  world.tick++;

  const daylight = advance(timelines, "daylight");
  if (daylight > 0) {
    regrow(world, daylight);
    changeWeather(world);
    comeAndGo(world);
  }

  takeStock(world);
  leadRaids(world);
  decide(world);

  const strides = advance(timelines, "movement");
  if (strides > 0) {
    move(world, strides);
    prowl(world, strides);
  }

  for (let beats = advance(timelines, "action"); beats > 0; beats--) {
    work(world);
    incubate(world);
    if (world.creatures.size > 0 || hasRivals(world)) {
      withCrowding(world, (crowding) => {
        keepLookout(world, crowding);
        if (hasRivals(world)) confrontRivals(world, crowding);
        fight(world, crowding);
        besiege(world);
        answerAlarms(world, crowding);
      });
    }
    fadeAlarms(world);
  }

  for (let beats = advance(timelines, "hunger"); beats > 0; beats--) hunger(world);

  bury(world);
  shiftFog(world);
}
