import "./pane-view.css";
import { effect, useComputed } from "@preact/signals";
import type { FunctionComponent, JSX } from "preact";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { watchGestures } from "../../input/gestures.ts";
import { createNestStage, createSurfaceStage } from "../../stage/index.ts";
import type { Scene, Stage } from "../../stage/stage.ts";
import { Pane, type Play, type PlayProps, type Space } from "../state/play.ts";
import { toolInHand } from "../tools/toolbox.ts";
import { describeNest, describeSurface } from "./descriptions.ts";
import { KeyCursor } from "./key-cursor.tsx";
import { gesturesOf, marksOf, worksIn } from "./pane-input.ts";

const DESCRIPTION_MS = 5000;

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
  { sight, source }: Play,
  space: Space,
  canvas: HTMLCanvasElement,
): [Stage<never>, () => void] {
  const scene = (): Scene => ({
    overview: sight.overview.value,
    pace: source.pace.value,
    cuts: sight.cuts.value,
  });
  if (space === "nest") {
    const stage = createNestStage(canvas);
    const show = (): void => {
      const nest = sight.nest.value;
      if (nest) stage.show({ ...scene(), nest });
    };
    return [stage, show];
  }
  const stage = createSurfaceStage(canvas);
  const show = (): void => {
    const [surface, scent] = [sight.surface.value, sight.scent.value];
    if (surface) stage.show({ ...scene(), surface, scent });
  };
  return [stage, show];
}

export function PaneView({ play, space, overlays }: PaneViewProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  const [keyed, setKeyed] = useState(false);
  const description = useId();
  const pane = play.panes[space].value;
  const aiming = useComputed(() => {
    const [tool, opened] = [toolInHand(play), play.panes[space].value];
    return opened !== undefined && tool.reach !== undefined && worksIn(tool, opened);
  });

  useLayoutEffect(() => {
    if (!canvas.current || !frame.current) return undefined;
    const [stage, show] = openStage(play, space, canvas.current);
    const opened = new Pane(space, canvas.current, stage);
    const stops = [
      effect(show),
      effect(() => stage.mark(marksOf(play, opened))),
      watchGestures(frame.current, gesturesOf(play, opened)),
      (): void => stage.dispose(),
    ];
    play.panes[space].value = opened;
    return (): void => {
      for (const stop of stops) stop();
    };
  }, [play, space]);

  return (
    <div ref={frame} class={`pane ${space}`}>
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: screen readers pass arrow keys only to an application. */}
      <canvas
        ref={canvas}
        class={aiming.value ? "aiming" : undefined}
        tabIndex={0}
        role="application"
        aria-label={`The ${space}. Arrow keys move a cursor, and Enter uses the tool in hand there.`}
        aria-describedby={description}
        onFocus={({ currentTarget }): void => {
          play.activeSpace.value = space;
          setKeyed(currentTarget.matches(":focus-visible"));
        }}
        onBlur={(): void => setKeyed(false)}
        onPointerDown={(): void => setKeyed(false)}
      />
      <Description play={play} space={space} id={description} />
      {pane && keyed && <KeyCursor play={play} pane={pane} />}
      {pane && overlays.map((Overlay) => <Overlay key={Overlay} play={play} pane={pane} />)}
    </div>
  );
}

/** The picture in words. It is there to be read, and is never announced. */
function Description({ play, space, id }: PlayProps & { space: Space; id: string }): JSX.Element {
  const [text, setText] = useState("");
  const arrived = useComputed(() => play.sight[space].value !== undefined).value;
  useEffect(() => {
    const describe = (): void => setText((space === "nest" ? describeNest : describeSurface)(play.sight));
    describe();
    const timer = setInterval(describe, DESCRIPTION_MS);
    return (): void => clearInterval(timer);
  }, [play, space, arrived, play.sight.cuts.value]);
  return (
    <p id={id} class="unseen">
      {text}
    </p>
  );
}
