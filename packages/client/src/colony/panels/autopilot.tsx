import "./autopilot.css";
import { AREAS, type Area } from "@formicary/protocol/colony";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { shortcut, useShortcut } from "../../input/shortcuts.ts";
import { Control, unlessBarred } from "../../page/control.tsx";
import { Dropdown } from "../../page/dropdown.tsx";
import { Icon } from "../../page/icon.tsx";
import { capitalised } from "../jobs.ts";
import type { LiveProps } from "../state/live-play.ts";

const FLIP = shortcut("Colony", "Switch the autopilot on or off", "u");
const DUTIES: Record<Area, string> = {
  economy: "Shares out the workers' jobs",
  digging: "Plans tunnels, stores and nurseries",
  defence: "Breeds warriors and hunts beetles",
  expansion: "Raises queens to found new colonies",
  war: "Scouts for rivals and raids their nests",
};
/** War is left to the autopilot only by its own switch. */
const HOUSEKEEPING = AREAS.filter((area) => area !== "war");
const TONES = { on: "good", partly: "soft", off: "bad" } as const;

export function Autopilot({ play }: LiveProps): JSX.Element | null {
  const state = useComputed(() => {
    const areas = play.sight.owner.value.autopilot;
    if (!areas) return undefined;
    if (HOUSEKEEPING.every((area) => areas[area])) return "on";
    return Object.values(areas).some(Boolean) ? "partly" : "off";
  }).value;
  const barred = play.barred.value;
  const offered = play.sight.contested.value ? AREAS : HOUSEKEEPING;

  function flip(): void {
    if (state === "on") {
      const heard = "The autopilot is off. Ants still work, but plans are up to you.";
      play.command({ type: "autopilot", on: false }, heard);
      return;
    }
    const [last, ...others] = HOUSEKEEPING;
    for (const area of others) play.visit.connection.command({ type: "autopilot", area, on: true });
    play.command({ type: "autopilot", area: last, on: true }, "The autopilot is on.");
  }
  useShortcut(FLIP, () => unlessBarred(barred, flip));
  if (!state) return null;

  return (
    <div class="autopilot">
      <Control barred={barred} tip="Whether the colony makes its own plans (U)" onPress={flip}>
        <span>
          Autopilot <b class={TONES[state]}>{state}</b>
        </span>
      </Control>
      <Dropdown label="Autopilot by area" face={<Icon name="down" />}>
        {(): JSX.Element[] => offered.map((area) => <AreaSwitch key={area} play={play} area={area} />)}
      </Dropdown>
    </div>
  );
}

function AreaSwitch({ play, area }: LiveProps & { area: Area }): JSX.Element {
  const on = useComputed(() => play.sight.owner.value.autopilot?.[area] === true).value;
  const barred = play.barred.value;
  const heard = `${capitalised(area)} is ${on ? "up to you" : "left to the autopilot"}.`;
  return (
    <label class="area">
      <input
        type="checkbox"
        checked={on}
        aria-disabled={barred !== undefined}
        onClick={(event): void => {
          // The tick follows the server's word.
          event.preventDefault();
          unlessBarred(barred, () => play.command({ type: "autopilot", area, on: !on }, heard));
        }}
      />
      <span>
        <b>{capitalised(area)}</b> <span class="soft">{DUTIES[area]}</span>
      </span>
    </label>
  );
}
