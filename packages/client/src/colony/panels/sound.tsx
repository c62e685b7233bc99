import { computed, effect } from "@preact/signals";
import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import { watchNotices } from "../../page/notice.tsx";
import type { Cue } from "../../sound/cues.ts";
import { SoundSwitch } from "../../sound/sound-switch.tsx";
import type { Speaker } from "../../sound/speaker.ts";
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
  const perform = useCallback((speaker: Speaker) => sound(play, speaker), [play]);
  return <SoundSwitch perform={perform} />;
}

/** Returns a way to stop. */
function sound(play: Play, speaker: Speaker): () => void {
  const { overview, daylight, cuts } = play.sight;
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
  ];
  return (): void => {
    for (const stop of stops) stop();
  };
}
