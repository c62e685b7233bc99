import { computed, effect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { keepSoundOn, soundOn } from "../../match/memory.ts";
import { Control } from "../../page/control.tsx";
import { Icon } from "../../page/icon.tsx";
import { watchNotices } from "../../page/notice.tsx";
import type { Cue } from "../../sound/cues.ts";
import { Speaker } from "../../sound/speaker.ts";
import { verdictOf } from "../goals/wording.ts";
import type { NewsEvent } from "../news/stories.ts";
import { watchNews } from "../news/watch.ts";
import type { Play, PlayProps } from "../state/play.ts";

const CUES: Partial<Record<NewsEvent["kind"], Cue>> = {
  found: "find",
  unearthed: "find",
  windfall: "find",
  hauled: "find",
  hatched: "hatch",
  attacked: "alarm",
  wave: "alarm",
  war: "horn",
  marched: "horn",
  invaded: "alarm",
  robbed: "alarm",
  sighted: "find",
  looted: "find",
  conquered: "conquest",
};

export function Sound({ play }: PlayProps): JSX.Element {
  const [on, setOn] = useState(soundOn);
  const touched = useTouched();
  useEffect(() => (on && touched ? sound(play) : undefined), [play, on, touched]);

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
  const [touched, setTouched] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true, once: true };
    for (const event of ["pointerup", "click", "keyup"])
      addEventListener(event, () => setTouched(true), options);
    return (): void => listening.abort();
  }, []);
  return touched;
}

/** Returns a way to stop. */
function sound(play: Play): () => void {
  const { overview, daylight, cuts } = play.sight;
  const speaker = new Speaker();
  const night = computed(() => daylight.value.night);
  const raining = computed(() => overview.value.facts.raining);
  const ending = computed(() => verdictOf(overview.value, play.source.seat.value)?.kind);
  const heard = { ping: play.pings.peek().at(-1)?.number ?? 0, cuts: cuts.peek() };
  const stops = [
    effect(() => speaker.setWeather({ night: night.value, raining: raining.value })),
    effect(() => {
      if (ending.value && heard.cuts === cuts.value)
        speaker.play(ending.value === "victory" ? "victory" : "defeat");
      heard.cuts = cuts.value;
    }),
    play.pings.subscribe((pings) => {
      const latest = pings.at(-1)?.number ?? 0;
      if (latest > heard.ping) speaker.play("ping");
      heard.ping = Math.max(heard.ping, latest);
    }),
    watchNotices((warning) => speaker.play(warning ? "refusal" : "order")),
    watchNews(play, (events) => {
      for (const cue of events.flatMap(({ kind }) => CUES[kind] ?? [])) speaker.play(cue);
    }),
    (): void => speaker.close(),
  ];
  return (): void => {
    for (const stop of stops) stop();
  };
}
