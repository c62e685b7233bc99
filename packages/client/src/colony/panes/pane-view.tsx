import "./pane-view.css";
import { effect, useComputed } from "@preact/signals";
import type { FunctionComponent, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { watchGestures } from "../../input/gestures.ts";
import { createNestStage, createSurfaceStage } from "../../stage/index.ts";
import type { Stage } from "../../stage/stage.ts";
import { Pane, type Play, type PlayProps, type Space } from "../state/play.ts";
import { toolInHand } from "../tools/toolbox.ts";
import { gesturesOf, marksOf, worksIn } from "./pane-input.ts";

export interface PaneProps extends PlayProps {
  pane: Pane;
}

interface PaneViewProps extends PlayProps {
  space: Space;
  /** What is pinned to the ground of this view. */
  overlays: readonly FunctionComponent<PaneProps>[];
}

/** A stage, and a way to hand it the latest scene. */
function openStage(
  { sight, visit }: Play,
  space: Space,
  canvas: HTMLCanvasElement,
): [Stage<never>, () => void] {
  if (space === "nest") {
    const stage = createNestStage(canvas);
    const show = (): void => {
      const nest = sight.nest.value;
      if (nest) stage.show({ overview: sight.overview.value, pace: visit.pace.value, nest });
    };
    return [stage, show];
  }
  const stage = createSurfaceStage(canvas);
  const show = (): void => {
    const [surface, scent] = [sight.surface.value, sight.scent.value];
    if (surface) stage.show({ overview: sight.overview.value, pace: visit.pace.value, surface, scent });
  };
  return [stage, show];
}

export function PaneView({ play, space, overlays }: PaneViewProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const pane = play.panes[space].value;
  const aiming = useComputed(() => {
    const [tool, opened] = [toolInHand(play), play.panes[space].value];
    return opened !== undefined && tool.reach !== undefined && worksIn(tool, opened);
  });

  useLayoutEffect(() => {
    if (!canvas.current) return undefined;
    const [stage, show] = openStage(play, space, canvas.current);
    const opened = new Pane(space, canvas.current, stage);
    const stops = [
      effect(show),
      effect(() => stage.mark(marksOf(play, opened))),
      watchGestures(opened.canvas, gesturesOf(play, opened)),
      (): void => stage.dispose(),
    ];
    play.panes[space].value = opened;
    return (): void => {
      for (const stop of stops) stop();
    };
  }, [play, space]);

  return (
    <div class={`pane ${space}`}>
      <canvas
        ref={canvas}
        class={aiming.value ? "aiming" : undefined}
        tabIndex={0}
        aria-label={`The ${space}. Arrow keys move the view, and Enter uses the tool in its middle.`}
        onFocus={(): void => {
          play.activeSpace.value = space;
        }}
      />
      {pane && overlays.map((Overlay) => <Overlay key={Overlay} play={play} pane={pane} />)}
    </div>
  );
}
