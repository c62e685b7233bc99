import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { shortcut, useShortcut } from "../../input/shortcuts.ts";
import { Control, unlessBarred } from "../../page/control.tsx";
import type { PlayProps } from "../state/play.ts";

const FLIP = shortcut("Colony", "Switch the autopilot on or off", "u");
const TONES = { on: "good", partly: "soft", off: "bad" } as const;

export function Autopilot({ play }: PlayProps): JSX.Element {
  const state = useComputed(() => {
    const areas = Object.values(play.sight.owner.value.autopilot);
    if (areas.every(Boolean)) return "on";
    return areas.some(Boolean) ? "partly" : "off";
  }).value;
  const barred = play.barred.value;

  function flip(): void {
    const on = state !== "on";
    const heard = on
      ? "The autopilot is on."
      : "The autopilot is off. Ants still work, but plans are up to you.";
    play.command({ type: "autopilot", on }, heard);
  }
  useShortcut(FLIP, () => unlessBarred(barred, flip));

  return (
    <Control barred={barred} tip="Whether the colony makes its own plans (U)" onPress={flip}>
      <span>
        Autopilot <b class={TONES[state]}>{state}</b>
      </span>
    </Control>
  );
}
