import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { watchNotices } from "../../page/notice.tsx";
import type { Cue } from "../../sound/cues.ts";
import { SoundSwitch } from "../../sound/sound-switch.tsx";
import type { Speaker } from "../../sound/speaker.ts";

let speaker: Speaker | undefined;

/** Does nothing unless `Sound` is on the page, and on. */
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

export function Sound(): JSX.Element {
  return <SoundSwitch perform={perform} />;
}

function perform(opened: Speaker): () => void {
  const stopWatching = watchNotices((warning) => warning && opened.play("refusal"));
  speaker = opened;
  return (): void => {
    speaker = undefined;
    stopWatching();
  };
}
