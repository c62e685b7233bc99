import type { Place } from "@formicary/protocol/colony";
import { effect } from "@preact/signals";
import type { Play } from "./play.ts";

/** Turns to a colony, and marks a place on the surface or in any nest in the middle of its view. */
export function jumpTo(play: Play, colony: number, place: Place): void {
  const { sight, panes } = play;
  const shown = place.nest ?? colony;
  // News from the surface does not take one out of a rival's nest.
  const onScreen = place.nest === undefined ? sight.colonyId : sight.nestId;
  if (shown !== onScreen.peek()) play.showColony(shown);

  function arrive(): void {
    play.lookAt(place);
    const pane = place.nest === undefined ? panes.surface : panes.nest;
    pane.peek()?.stage.ripple({ x: place.x + 0.5, y: place.y + 0.5 }, false);
  }
  if (place.nest === undefined) {
    arrive();
    return;
  }
  // Another nest has yet to be sent, and its stage resets the camera on first being shown it.
  const stop = effect(() => {
    const abandoned = sight.nestId.value !== shown;
    if (!abandoned && sight.nest.value?.facts.colony !== shown) return;
    queueMicrotask(() => {
      stop();
      if (!abandoned) arrive();
    });
  });
}
