import "./tray.css";
import {
  type Command,
  isHero,
  NAMES,
  pointsFor,
  type RaidFacts,
  type Scent,
  TROOPS,
} from "@formicary/protocol/raid";
import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useShortcut } from "../../input/shortcuts.ts";
import { Control } from "../../page/control.tsx";
import { Icon } from "../../page/icon.tsx";
import { Keys } from "../shell/guide.tsx";
import { Portrait } from "./portrait.tsx";
import { type Steering, useSteering } from "./steering.ts";
import { behaviours, TROOP_KEYS } from "./wording.ts";

const SCENTS = [
  { scent: "rage", name: "Rage", key: "r", icon: "scent" },
  { scent: "heal", name: "Heal", key: "e", icon: "plus" },
] as const;

interface TrayProps {
  facts: RaidFacts;
  /** Where a pressed troop comes in. */
  point: Signal<number>;
  barred?: string;
  send(command: Command): void;
}

/** Everything that a player can do in a battle, for the keys and as buttons. */
export function Tray({ facts, point, barred, ...props }: TrayProps): JSX.Element {
  const { reserve, rules, phase, entries, rageTicks } = facts;
  const hasHero = Object.values(facts.units).some(({ kind }) => isHero(kind));
  // Keys are still being pressed as a level ends, and refusing each would only be noise.
  const send = (command: Command): void => void (phase === "battle" && props.send(command));
  const spray = (scent: Scent): void => send({ type: "scent", scent });
  const steering = useSteering((command) => hasHero && send(command));
  useShortcut({ keys: Object.values(TROOP_KEYS).flat() }, (key) => {
    const [troop] = TROOPS.filter((each) => TROOP_KEYS[each].includes(key));
    send({ type: "release", troop, point: TROOP_KEYS[troop].indexOf(key) + 1 });
  });
  useShortcut({ keys: SCENTS.map(({ key }) => key) }, (key) => spray(key === "r" ? "rage" : "heal"));

  return (
    <section class="raid-tray" aria-label="Troops and orders">
      <fieldset class="points">
        <legend class="caption">Entry point</legend>
        {entries.map((_, place) => (
          <Control
            key={place}
            label={`Entry point ${place + 1}`}
            pressed={point.value === place + 1}
            onPress={(): void => {
              point.value = place + 1;
            }}
          >
            {place + 1}
          </Control>
        ))}
      </fieldset>
      <div class="troops">
        {TROOPS.map((troop) => (
          <Control
            key={troop}
            class={reserve[troop] === 0 ? "slot spent" : "slot"}
            label={`${NAMES[troop]}: ${reserve[troop]} left`}
            tip={behaviours(rules)[troop]}
            barred={barred}
            onPress={(): void =>
              send({ type: "release", troop, point: Math.min(point.value, pointsFor(troop)) })
            }
          >
            <Portrait kind={troop} />
            <b class="left">{reserve[troop]}</b>
            <span>{NAMES[troop]}</span>
            <Keys keys={TROOP_KEYS[troop].join(" ")} />
          </Control>
        ))}
      </div>
      <div class="orders">
        {SCENTS.map(({ scent, name, key, icon }) => (
          <Control
            key={scent}
            class={`slot ${scent}${reserve[scent] === 0 ? " spent" : ""}${scent === "rage" && rageTicks > 0 ? " lit" : ""}`}
            label={`${name}: ${reserve[scent]} left`}
            barred={barred}
            onPress={(): void => spray(scent)}
          >
            <Icon name={icon} />
            <b class="left">{reserve[scent]}</b>
            <span>{name}</span>
            <Keys keys={key} />
          </Control>
        ))}
        <HeldButton steering={steering} standsFor=" " name="Strike" spent={!hasHero} />
        <HeldButton steering={steering} standsFor="1" name="Special" spent={!hasHero} />
      </div>
    </section>
  );
}

function HeldButton(props: {
  steering: Steering;
  standsFor: string;
  name: string;
  spent: boolean;
}): JSX.Element {
  const { steering, standsFor: key, name, spent } = props;
  const letGo = (): void => steering.letGo(key);
  return (
    <button
      type="button"
      class={spent ? "slot spent" : "slot"}
      aria-label={name}
      onPointerDown={(event): void => {
        // The focus would take Space away from the hero.
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
        steering.hold(key);
      }}
      onLostPointerCapture={letGo}
      onContextMenu={(event): void => event.preventDefault()}
      onClick={({ detail }): void => {
        if (detail > 0) return;
        steering.hold(key);
        letGo();
      }}
    >
      <Icon name={key === " " ? "attack" : "order"} />
      <span>{name}</span>
      <Keys keys={key === " " ? "Space" : key} />
    </button>
  );
}
