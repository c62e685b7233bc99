import "./figures.css";
import type { Daylight } from "@formicary/protocol/colony";
import { useComputed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { duration, figure, twoDigits } from "../../page/numbers.ts";
import type { PlayProps } from "../state/play.ts";

const SHORT_OF_FOOD_SECONDS = 45;
/** The clock runs from 05:00 to 21:00 by day, and hurries through the short night. */
const SUNRISE_MINUTE = 5 * 60;
const DAY_MINUTES = 16 * 60;
const NIGHT_MINUTES = 8 * 60;
const NIGHTFALL = 750;
const VAST = 10_000;

export function Figures({ play }: PlayProps): JSX.Element {
  return (
    <dl class="figures">
      <ColonyFigures play={play} />
      <Clock play={play} />
    </dl>
  );
}

function ColonyFigures({ play }: PlayProps): JSX.Element | null {
  const figures = play.sight.figures.value;
  if (!figures) return null;
  const { ants, housing, growth, stored, capacity, lastsSeconds, brood } = figures;
  return (
    <>
      <Figure
        name="Ants"
        value={<OutOf some={ants} most={housing} />}
        tip={`Ants, of the ${figure(housing)} that the nest can house`}
      >
        {growth !== 0 && (
          <small class={growth > 0 ? "good" : "bad"}>
            {growth > 0 ? "+" : "−"}
            {figure(Math.abs(growth))}/min
          </small>
        )}
      </Figure>
      <Figure
        name="Food"
        value={<OutOf some={stored} most={capacity} />}
        tip={`Food in store, with room for ${figure(capacity)}, and how long it would last if no more came`}
      >
        {lastsSeconds !== undefined && (
          <small class={lastsSeconds < SHORT_OF_FOOD_SECONDS ? "bad" : "good"}>
            lasts {duration(lastsSeconds)}
          </small>
        )}
      </Figure>
      <Figure name="Brood" value={figure(brood)} />
    </>
  );
}

function OutOf({ some, most }: { some: number; most: number }): JSX.Element {
  return (
    <>
      {figure(some)}
      <span class={most >= VAST ? "vast" : undefined}> / {figure(most)}</span>
    </>
  );
}

function Clock({ play }: PlayProps): JSX.Element {
  const daylight = play.sight.daylight.value;
  const frozen = play.sight.timelines.value.daylight === 0;
  const raining = useComputed(() => play.sight.overview.value.facts.raining).value;
  const change = `${daylight.night ? "sunrise" : "night"} in ${duration(daylight.secondsToChange)}`;
  return (
    <Figure name={`Day ${daylight.day}${raining ? " · rain" : ""}`} value={clockTime(daylight)}>
      <small>{frozen ? "frozen" : change}</small>
    </Figure>
  );
}

function Figure(props: {
  name: string;
  value: ComponentChildren;
  tip?: string;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <div title={props.tip}>
      <dt class="caption">{props.name}</dt>
      <dd>
        <b>{props.value}</b> {props.children}
      </dd>
    </div>
  );
}

function clockTime({ time }: Daylight): string {
  const byDay = (Math.min(time, NIGHTFALL) / NIGHTFALL) * DAY_MINUTES;
  const byNight = (Math.max(0, time - NIGHTFALL) / (1000 - NIGHTFALL)) * NIGHT_MINUTES;
  const tens = Math.floor((SUNRISE_MINUTE + byDay + byNight) / 10);
  return `${twoDigits(Math.floor(tens / 6) % 24)}:${tens % 6}0`;
}
