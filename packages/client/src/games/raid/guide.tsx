import {
  HEROES,
  NAMES,
  type RaidFacts,
  STRUCTURES,
  TICKS_PER_SECOND,
  TROOPS,
} from "@formicary/protocol/raid";
import type { ComponentChildren, JSX } from "preact";
import { clock } from "../../page/numbers.ts";
import { Guide, Keys } from "../shell/guide.tsx";
import { Portrait } from "./portrait.tsx";
import { behaviours, TROOP_KEYS } from "./wording.ts";

const KEYS = [
  ["w a s d", "Walk the hero. So do the arrows"],
  ["Space", "Strike, for as long as it is held"],
  ["1", "The hero's special"],
  ["r", "Rage scent"],
  ["e", "Healing scent"],
  ["Esc", "Pause"],
  ["q", "Quit, after asking"],
] as const;

export function RaidGuide({
  facts,
  children,
}: {
  facts: RaidFacts;
  children: ComponentChildren;
}): JSX.Element {
  const { rules, parSeconds, seconds } = facts;
  const does = behaviours(rules);
  return (
    <Guide title="Raid" keys={KEYS}>
      {children}
      <p>
        Destroy every building but the walls. You lose if the hero and every troop that can attack are dead,
        or after {clock(seconds)}. A win earns a star, a living hero another, and a time within{" "}
        {clock(parSeconds)} a third.
      </p>
      <p>
        With a mouse or a finger: choose an entry point, and press a troop to release it there. Press the
        ground to send the hero there, or a building to have her destroy it. Hover over a tower, or hold a
        finger on it, to see its range.
      </p>
      <p>
        <span class="for-keys">A troop's three keys release it at points 1, 2 and 3. </span>Rage doubles speed
        and damage for {rules.rage.seconds} s. The healing scent raises everyone's health by{" "}
        {rules.heal.percent}%.
      </p>
      <table>
        <thead class="caption">
          <tr>
            <th>Who</th>
            <th class="for-keys">Keys</th>
            <th>What they do</th>
          </tr>
        </thead>
        <tbody>
          {[...TROOPS, ...HEROES, ...STRUCTURES].map((kind) => {
            const numbers = rules[kind];
            const keys = TROOP_KEYS[kind as keyof typeof TROOP_KEYS];
            return (
              <tr key={kind}>
                <th>
                  <span class="row">
                    <Portrait kind={kind} /> {NAMES[kind]}
                  </span>
                </th>
                <td class="for-keys">{keys && <Keys keys={keys.join(" ")} />}</td>
                <td>
                  {does[kind]}{" "}
                  {"speed" in numbers && (
                    <span class="soft">
                      Health {numbers.health}
                      {"damage" in numbers && `, damage ${numbers.damage * TICKS_PER_SECOND} a second`}.
                    </span>
                  )}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </Guide>
  );
}
