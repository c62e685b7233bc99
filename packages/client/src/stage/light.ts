import type { Pace } from "@formicary/protocol";
import type { Overview } from "@formicary/protocol/colony";
import { mix, type Rgb, ramp, rgb } from "./paint/blend.ts";

export interface Light {
  /** Thousandths of the day since sunrise. */
  time: number;
  /** What the colours of the land are multiplied by. */
  tint: Rgb;
  zenith: Rgb;
  horizon: Rgb;
  /** From 0 by day to 1 at night. */
  darkness: number;
  /** From 0 under a clear sky to 1 in the rain. */
  gloom: number;
}

export const NIGHTFALL = 750;
export const DAY_LENGTH = 1000;

const HOURS = (
  [
    [0, "#fff0e2", "#7f9fd0", "#fcc795", 0],
    [70, "#fffaf0", "#74a8d8", "#f2dcb0", 0],
    [200, "#ffffff", "#6aa8e0", "#dfe6cf", 0],
    [520, "#ffffff", "#72a8d8", "#f0dcae", 0],
    [660, "#ffeed0", "#7a98cc", "#ffcf8a", 0],
    [730, "#ecc8b4", "#62609f", "#ff9a5e", 0.15],
    [790, "#789cd4", "#141c44", "#44528c", 1],
    [940, "#789cd4", "#141c44", "#44528c", 1],
    [978, "#d0b0c4", "#565c9e", "#f0a08c", 0.3],
    [1000, "#fff0e2", "#7f9fd0", "#fcc795", 0],
  ] as const
).map(([time, tint, zenith, horizon, darkness]) => ({
  time,
  tint: rgb(tint),
  zenith: rgb(zenith),
  horizon: rgb(horizon),
  darkness,
  gloom: 0,
}));

const WET_TINT = rgb("#9cacc0");
const RAIN_CLOUD = rgb("#525e70");
const RAIN_HAZE = rgb("#a4aeb8");

/** Days that pass this many times faster than usual would flash, so their light is held at noon's. */
const FLASHING_HASTE = 24;

export function speedOf({ speed }: Pace): number {
  return typeof speed === "number" ? speed : 64;
}

export function lightOf({ facts }: Overview, pace: Pace, gloom: number): Light {
  const flashes = !pace.paused && speedOf(pace) * facts.timelines.daylight >= FLASHING_HASTE;
  return overcast(lightAt(flashes ? NIGHTFALL / 2 : facts.daylight.time), gloom);
}

/** Night is dark enough already, so rain takes less from it. */
function overcast(light: Light, gloom: number): Light {
  const share = gloom * (1 - light.darkness * 0.75);
  return {
    ...light,
    tint: mix(light.tint, WET_TINT, share * 0.85),
    zenith: mix(light.zenith, RAIN_CLOUD, share),
    horizon: mix(light.horizon, RAIN_HAZE, share * 0.9),
    gloom,
  };
}

export function lightAt(time: number): Light {
  const next = Math.max(
    1,
    HOURS.findIndex((hour) => hour.time >= time),
  );
  return between(HOURS[next - 1], HOURS[next], ramp(time, HOURS[next - 1].time, HOURS[next].time), time);
}

function between(from: Light, to: Light, share: number, time: number): Light {
  return {
    time,
    tint: mix(from.tint, to.tint, share),
    zenith: mix(from.zenith, to.zenith, share),
    horizon: mix(from.horizon, to.horizon, share),
    darkness: from.darkness + (to.darkness - from.darkness) * share,
    gloom: 0,
  };
}
