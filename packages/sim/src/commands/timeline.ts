import type { CommandOf } from "@formicary/protocol/colony";
import type { Ant } from "../state/ants.ts";
import type { World } from "../state/world.ts";
import { isCrawling, thousandths } from "../timelines.ts";

export function setTimeline(world: World, { name, rate }: CommandOf<"timeline">): undefined {
  const timeline = world.timelines[name];
  // Time spent all but frozen does not count against an ant's progress.
  if (isCrawling(timeline))
    for (let ant = 0 as Ant; ant < world.ants.count; ant++) world.ants.progressAt[ant] = world.tick;
  timeline.rate = thousandths(rate);
}
