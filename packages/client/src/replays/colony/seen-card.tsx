import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { FOLLOW } from "../../colony/panels/ant-actions.tsx";
import { CardHead } from "../../colony/panels/card.tsx";
import { Level } from "../../colony/panels/readings.tsx";
import type { PlayProps } from "../../colony/state/play.ts";
import { inspect } from "../../colony/state/selection.ts";
import { shortcut, useShortcut } from "../../input/shortcuts.ts";
import { Control } from "../../page/control.tsx";
import { seenIn } from "./seen.ts";

const CLEAR = shortcut("Looking", "Clear the selection", "Escape");

/** One card for whatever is selected, since a replay has no reports to fill the live ones. */
export function SeenCard({ play }: PlayProps): JSX.Element | null {
  useShortcut(CLEAR, () => inspect(play, undefined));
  const seen = seenIn(play);
  if (!seen) return null;
  const [ant, another] = play.selected.value;
  return (
    <section class="panel card" aria-label="Selected">
      <CardHead play={play}>
        <b>{seen.name}</b> <span class="soft">{seen.note}</span>
      </CardHead>
      {seen.text && <p class="soft">{seen.text}</p>}
      {seen.level && <Level {...seen.level} />}
      {ant !== undefined && another === undefined && <Follow key={ant} play={play} ant={ant} />}
    </section>
  );
}

function Follow({ play: { followed, panes }, ant }: PlayProps & { ant: number }): JSX.Element {
  const following = followed.value === ant;
  const toggle = (): void => {
    followed.value = following ? undefined : ant;
  };
  useShortcut(FOLLOW, toggle);
  useEffect(() => {
    const follow = (id?: number): void => {
      for (const pane of Object.values(panes)) pane.peek()?.stage.follow(id);
    };
    follow(following ? ant : undefined);
    return follow;
  }, [following]);
  return (
    <div class="ant-actions">
      <Control pressed={following} tip="Keep her in view (F)" onPress={toggle}>
        Follow
      </Control>
    </div>
  );
}
