import type { Daylight } from "@formicary/protocol/colony";
import { BEATS_PER_SECOND } from "../timelines.ts";
import type { World } from "./world.ts";

export function daylightOf({ rules, timelines }: World): Daylight {
  const dayBeats = rules.daySeconds * BEATS_PER_SECOND.daylight;
  const sinceSunrise = timelines.daylight.elapsed % dayBeats;
  const nightfall = Math.ceil((dayBeats * 3) / 4);
  const night = sinceSunrise >= nightfall;
  return {
    day: Math.floor(timelines.daylight.elapsed / dayBeats) + 1,
    night,
    time: Math.floor((sinceSunrise * 1000) / dayBeats),
    secondsToChange: Math.ceil(((night ? dayBeats : nightfall) - sinceSunrise) / BEATS_PER_SECOND.daylight),
  };
}
