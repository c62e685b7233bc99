import "./feed.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useCalm } from "../../page/calm.ts";
import { Control } from "../../page/control.tsx";
import { Bulletin, type Line } from "../news/bulletin.ts";
import { type NewsEvent, namesIn, storyOf, Weight } from "../news/stories.ts";
import { watchNews } from "../news/watch.ts";
import { jumpTo } from "../state/jump.ts";
import type { PlayProps } from "../state/play.ts";

const REDRAW_MS = 700;
const NEED_NO_NAME: readonly NewsEvent["kind"][] = ["founded", "ended", "rain", "wave", "war"];

/** What has just happened. Each line goes by itself, and a press goes to its place. */
export function Feed({ play }: PlayProps): JSX.Element {
  const { sight } = play;
  const latest = useSignal<readonly Line<NewsEvent>[]>([]);

  useEffect(() => {
    const bulletin = new Bulletin<NewsEvent>();
    const post = (): void => {
      latest.value = bulletin.linesAt(performance.now());
    };
    const stop = watchNews(play, (events) => {
      for (const event of events) {
        const story = storyOf(event, namesIn(sight.overview.value.facts));
        const elsewhere = event.colony !== sight.colonyId.value;
        if (story && !(elsewhere && story.weight === Weight.Routine))
          bulletin.add(story, event, performance.now());
      }
      post();
    });
    const expiry = setInterval(post, REDRAW_MS);
    return (): void => {
      stop();
      clearInterval(expiry);
    };
  }, [play]);

  function whose({ kind, colony }: NewsEvent): string | undefined {
    const needsNoName = NEED_NO_NAME.includes(kind);
    if (needsNoName || colony === sight.colonyId.value) return undefined;
    return sight.overview.peek().facts.colonies[colony]?.name;
  }

  return (
    <ul class="feed" aria-label="Recent events">
      {useCalm(latest, REDRAW_MS).map(({ topic, since, weight, text, source }) => (
        <li key={`${topic} ${since}`}>
          <Control
            class={weight === Weight.Grave ? "bad" : undefined}
            tip="Go there"
            onPress={(): void => jumpTo(play, source.colony, source)}
          >
            <span class="clipped">{[whose(source), text].filter(Boolean).join(": ")}</span>
          </Control>
        </li>
      ))}
    </ul>
  );
}
