import "./transport.css";
import "../match/pace.css";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { shortcut, useShortcut } from "../input/shortcuts.ts";
import { Control } from "../page/control.tsx";
import { Dropdown } from "../page/dropdown.tsx";
import { Icon } from "../page/icon.tsx";
import { tell } from "../page/notice.tsx";
import { type MomentsProps, Scrubber } from "./scrubber.tsx";
import { SeatEmblem, SideChoice } from "./sides.tsx";
import type { Moment, ViewingProps } from "./viewing.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16, 32];
const SKIP_SECONDS = 10;

const PLAY = shortcut("Time", "Play, or pause", " ", "p");
const SKIP = shortcut("Time", "Back or on ten seconds", ",", ".");
const EVENT = shortcut("Time", "To the last or next event", "<", ">");
const ENDS = shortcut("Time", "To the start or the end", "Home", "End");
const PACE = shortcut("Time", "Slower or faster", "[", "]");

/** The bar that stands in for a live match's controls. */
export function Transport({ viewing, moments }: MomentsProps): JSX.Element {
  const { playback, programme, tick } = viewing;
  const playing = viewing.playing.value;
  const time = useComputed(() => viewing.clockAt(tick.value));

  function stepTo(moment: Moment | undefined): void {
    if (!moment) {
      tell("There is no event that way.");
      return;
    }
    viewing.goTo(moment);
    tell(`${moment.seat}: ${moment.text}`);
  }
  useShortcut(PLAY, () => viewing.toggle());
  useShortcut(SKIP, (key) =>
    viewing.scrubTo(tick.value + (key === "," ? -1 : 1) * SKIP_SECONDS * viewing.ticksPerSecond),
  );
  useShortcut(ENDS, (key) => viewing.scrubTo(key === "Home" ? programme.firstTick : programme.lastTick));
  useShortcut(EVENT, (key) => {
    // While it plays, the event that was just gone to is already a little way behind.
    const behind = tick.value - (playing ? 2 * playback.speed * viewing.ticksPerSecond : 0);
    stepTo(
      key === "<"
        ? moments.findLast((each) => each.tick < behind)
        : moments.find((each) => each.tick > tick.value),
    );
  });

  return (
    <section class="transport" aria-label="Replay controls" aria-busy={viewing.waiting}>
      <Control
        class="primary play"
        label={playing ? "Pause" : "Play"}
        tip="Play or pause (Space)"
        onPress={(): void => viewing.toggle()}
      >
        <Icon name={playing ? "pause" : "play"} />
      </Control>
      <p class="time">
        <b>{time}</b> <span class="soft">/ {viewing.clockAt(programme.lastTick)}</span>
      </p>
      <Scrubber viewing={viewing} moments={moments} />
      <Speed viewing={viewing} />
      {moments.length > 0 && <Events viewing={viewing} moments={moments} />}
      <SideChoice viewing={viewing} />
    </section>
  );
}

function Speed({ viewing: { playback, speed } }: ViewingProps): JSX.Element {
  useShortcut(PACE, (key) =>
    playback.setSpeed(SPEEDS[SPEEDS.indexOf(speed.value) + (key === "[" ? -1 : 1)] ?? speed.value),
  );
  return (
    <Dropdown class="speed" label={`Speed: ${speed.value}×`} face={`${speed.value}×`}>
      {(close): JSX.Element => (
        <div class="replay-speeds">
          {SPEEDS.map((each) => (
            <Control
              key={each}
              pressed={each === speed.value}
              tip="Speed ([ and ])"
              onPress={(): void => {
                playback.setSpeed(each);
                close();
              }}
            >
              {each}×
            </Control>
          ))}
        </div>
      )}
    </Dropdown>
  );
}

function Events({ viewing, moments }: MomentsProps): JSX.Element {
  const face = (
    <>
      <Icon name="plans" />
      <span class="wide">Events</span>
    </>
  );
  return (
    <Dropdown label="Events" face={face}>
      {(close): JSX.Element => (
        <ul class="moments">
          {moments.map((moment) => (
            <li key={moment}>
              <button
                type="button"
                class="choice quiet"
                onClick={(): void => {
                  viewing.goTo(moment);
                  close();
                }}
              >
                <small class="soft">{viewing.clockAt(moment.tick)}</small>
                <SeatEmblem programme={viewing.programme} seat={moment.seat} />
                <span class="grow">
                  <b>{moment.seat}:</b> {moment.text}
                </span>
              </button>
            </li>
          ))}
        </ul>
      )}
    </Dropdown>
  );
}
