import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { keepSoundOn, soundOn } from "../../match/memory.ts";
import { Control } from "../../page/control.tsx";
import { Icon } from "../../page/icon.tsx";
import { watchNotices } from "../../page/notice.tsx";
import type { Cue } from "../../sound/cues.ts";
import { Speaker } from "../../sound/speaker.ts";

let speaker: Speaker | undefined;

/** Does nothing unless a `SoundSwitch` is on the page, and on. */
export function sound(cue: Cue): void {
  speaker?.play(cue);
}

/** Sounds what has happened since the last rendering. */
export function useCues<Facts>(
  facts: Facts,
  cueBetween: (before: Facts, now: Facts) => Cue | undefined,
): void {
  const heard = useRef(facts);
  useLayoutEffect(() => {
    const cue = cueBetween(heard.current, facts);
    heard.current = facts;
    if (cue) sound(cue);
  }, [facts]);
}

/** It shares its setting with the colony game's. */
export function SoundSwitch(): JSX.Element {
  const [on, setOn] = useState(soundOn);
  useEffect(() => {
    if (!on) return undefined;
    const opened = new Speaker();
    const stopWatching = watchNotices((warning) => warning && opened.play("refusal"));
    speaker = opened;
    return (): void => {
      speaker = undefined;
      stopWatching();
      opened.close();
    };
  }, [on]);

  function toggle(): void {
    keepSoundOn(!on);
    setOn(!on);
  }
  return (
    <Control
      class="quiet"
      label="Sound"
      tip={on ? "Turn sound off" : "Turn sound on"}
      pressed={on}
      onPress={toggle}
    >
      <Icon name={on ? "sound" : "muted"} />
    </Control>
  );
}
