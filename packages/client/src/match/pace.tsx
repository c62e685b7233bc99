import "./pace.css";
import type { Request, Speed } from "@formicary/protocol";
import type { ComponentChildren, JSX } from "preact";
import { shortcut, useShortcut } from "../input/shortcuts.ts";
import { Control, unlessBarred } from "../page/control.tsx";
import { narrowBar } from "../page/device.ts";
import { Icon } from "../page/icon.tsx";
import { type Visit, type VisitProps, warnIfRefused } from "./visit.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16, 32, 64];
const USUAL_SPEEDS: readonly Speed[] = [1, 4, 16];

const PAUSE = shortcut("Time", "Pause, or go on", " ", "p");
const STEP = shortcut("Time", "Take one tick", ".");
const SLOWER = shortcut("Time", "Slower", "[");
const FASTER = shortcut("Time", "Faster", "]");

function setPace(visit: Visit, pace: Request<"pace">): void {
  unlessBarred(visit.hostBarred.value, () => warnIfRefused(visit.connection.pace(pace)));
}

function step(visit: Visit): void {
  unlessBarred(visit.hostBarred.value, () => warnIfRefused(visit.connection.step()));
}

export function speedName(speed: Speed): string {
  return speed === "max" ? "Max" : `${speed}×`;
}

/** Pause, step and the usual speeds. An unusual one takes the place of the nearest while it is set. */
export function PaceControls({ visit, children }: VisitProps & { children: ComponentChildren }): JSX.Element {
  const { speed, paused } = visit.pace.value;
  const barred = visit.hostBarred.value;
  const rate = speed === "max" ? Number.POSITIVE_INFINITY : speed;
  const nearest = Number(rate >= 2) + Number(rate >= 8);

  const pause = (): void => setPace(visit, { paused: !paused });
  const goAt = (next = speed): void => setPace(visit, { speed: next, paused: false });
  useShortcut(PAUSE, pause);
  useShortcut(STEP, () => step(visit));
  useShortcut(SLOWER, () => goAt(SPEEDS.findLast((each) => each < rate)));
  useShortcut(FASTER, () => goAt(SPEEDS.find((each) => each > rate)));

  return (
    <div class="pace">
      <Control
        class="quiet"
        label="Pause"
        tip="Pause (Space)"
        pressed={paused}
        barred={barred}
        onPress={pause}
      >
        <Icon name="pause" />
      </Control>
      {!narrowBar.value && (
        <>
          <Control
            class="quiet"
            label="Step"
            tip="Take one tick (.)"
            barred={barred}
            onPress={(): void => step(visit)}
          >
            <Icon name="step" />
          </Control>
          {USUAL_SPEEDS.map((usual, place) => (
            <SpeedButton key={usual} visit={visit} speed={place === nearest ? speed : usual} class="quiet" />
          ))}
        </>
      )}
      {children}
    </div>
  );
}

/** A button for every speed, and the step that a narrow bar has no room for. */
export function Speeds({ visit }: VisitProps): JSX.Element {
  return (
    <>
      {SPEEDS.map((speed) => (
        <SpeedButton key={speed} visit={visit} speed={speed} />
      ))}
      {narrowBar.value && (
        <Control barred={visit.hostBarred.value} onPress={(): void => step(visit)}>
          Step
        </Control>
      )}
    </>
  );
}

function SpeedButton(props: VisitProps & { speed: Speed; class?: string }): JSX.Element {
  const { visit, speed } = props;
  const pace = visit.pace.value;
  return (
    <Control
      class={props.class}
      pressed={pace.speed === speed && !pace.paused}
      barred={visit.hostBarred.value}
      tip="Speed ([ and ])"
      onPress={(): void => setPace(visit, { speed, paused: false })}
    >
      {speedName(speed)}
    </Control>
  );
}
