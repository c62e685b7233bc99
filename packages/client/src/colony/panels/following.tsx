import "./following.css";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useShortcut } from "../../input/shortcuts.ts";
import { Control } from "../../page/control.tsx";
import { tell } from "../../page/notice.tsx";
import type { PlayProps } from "../state/play.ts";
import { useReport } from "../state/report.ts";
import { FOLLOW } from "./ant-actions.tsx";

/** Takes the views wherever the followed ant goes, and offers a way to stop if no card does. */
export function Following({ play }: PlayProps): JSX.Element | null {
  const id = play.followed.value;
  return id === undefined ? null : <Follower key={id} play={play} id={id} />;
}

function Follower({ play, id }: PlayProps & { id: number }): JSX.Element | null {
  const { panes } = play;
  const stop = (): void => {
    play.followed.value = undefined;
  };
  const steered = play.claimed.value === id;
  const ant = useReport(play, { about: "ant", id }, (last) => {
    if (!steered) tell(`${last?.name ?? "That ant"} is no longer to be seen.`);
    stop();
  });
  useShortcut(FOLLOW, stop);

  const [surface, nest] = [panes.surface.value, panes.nest.value];
  useEffect(() => {
    for (const pane of [surface, nest]) pane?.stage.follow(id);
    return (): void => {
      for (const pane of [surface, nest]) pane?.stage.follow(undefined);
    };
  }, [surface, nest, id]);

  // A possessed ant's place comes with every frame, which is sooner than her report.
  const steeredIn = useComputed(() => {
    const her = play.steered.value;
    return her?.ant === id ? (her.nest ?? "surface") : undefined;
  }).value;
  const space = steeredIn ?? (ant && (ant.place.nest ?? "surface"));
  useEffect(() => {
    if (space === undefined) return;
    if (space !== "surface") play.openNest(space);
    play.activeSpace.value = space === "surface" ? space : "nest";
  }, [space]);

  const hasCard = steered || (play.selected.value.size === 1 && play.selected.value.has(id));
  if (!ant || hasCard) return null;
  return (
    <Control class="panel following" tip="Stop following (F)" onPress={stop}>
      Stop following {ant.name}
    </Control>
  );
}
