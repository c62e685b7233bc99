import "./readings.css";
import type { AntReport } from "@formicary/protocol/colony";
import type { JSX } from "preact";
import { Meter } from "../../page/meter.tsx";
import { figure } from "../../page/numbers.ts";

export const HEALTH_COLOUR = "#ea6f3b";

export function Level(props: { name: string; have: number; most: number; colour: string }): JSX.Element {
  const { name, have, most, colour } = props;
  return (
    <p class="level">
      {name}
      <Meter fraction={have / most} colour={colour} />
      <span class="soft">
        {figure(have)} / {figure(most)}
      </span>
    </p>
  );
}

/** Health shows only once she is hurt, unless it is asked for `always`. */
export function Gauges({ ant, always }: { ant: AntReport; always?: boolean }): JSX.Element {
  return (
    <>
      <Gauge name="Fed" percent={ant.fed} colour="#f2cf4d" />
      {(always || ant.health < ant.fullHealth) && (
        <Gauge
          name="Health"
          percent={Math.ceil((100 * ant.health) / ant.fullHealth)}
          colour={HEALTH_COLOUR}
        />
      )}
    </>
  );
}

function Gauge({ name, percent, colour }: { name: string; percent: number; colour: string }): JSX.Element {
  return (
    <p class="level percent">
      {name}
      <Meter fraction={percent / 100} colour={colour} />
      <span class="soft">{percent}%</span>
    </p>
  );
}

/** Figures on a card, by their names. */
export function Readings({ of }: { of: Record<string, string> }): JSX.Element {
  return (
    <dl class="readings">
      {Object.entries(of).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd class="soft">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
