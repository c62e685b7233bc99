import "./readings.css";
import type { JSX } from "preact";
import { Meter } from "../../page/meter.tsx";
import { tell } from "../../page/notice.tsx";
import { figure } from "../../page/numbers.ts";
import type { Play } from "../state/play.ts";

/** Shuts the card of something that has gone, and says why. */
export function lose(play: Play, why: string): void {
  tell(why);
  play.inspected.value = undefined;
}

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
