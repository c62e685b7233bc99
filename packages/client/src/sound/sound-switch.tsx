import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { keepSoundOn, soundOn } from "../match/memory.ts";
import { Control } from "../page/control.tsx";
import { Icon } from "../page/icon.tsx";
import { Speaker } from "./speaker.ts";

interface Props {
  /** Plays through the speaker while sound is on. Returns a way to stop. A new function starts again. */
  perform(speaker: Speaker): () => void;
}

/** Every game shares its setting. */
export function SoundSwitch({ perform }: Props): JSX.Element {
  const [on, setOn] = useState(soundOn);
  const touched = useTouched();
  useEffect(() => {
    if (!on || !touched) return undefined;
    const speaker = new Speaker();
    const stop = perform(speaker);
    return (): void => {
      stop();
      speaker.close();
    };
  }, [perform, on, touched]);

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

/** A browser allows no sound until its page has been pressed or typed in. */
function useTouched(): boolean {
  const [touched, setTouched] = useState(navigator.userActivation?.hasBeenActive ?? false);
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true, once: true };
    for (const event of ["pointerup", "click", "keyup"])
      addEventListener(event, () => setTouched(true), options);
    return (): void => listening.abort();
  }, []);
  return touched;
}
