import "./scrubber.css";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { compact, touchScreen } from "../page/device.ts";
import { SeatEmblem } from "./sides.tsx";
import type { Moment, Viewing, ViewingProps } from "./viewing.ts";

/** The least gap between marks, which must be hit with a mouse or only seen. */
const GAP_PIXELS = { pressed: 24, seen: 10 };

export interface MomentsProps extends ViewingProps {
  moments: readonly Moment[];
}

function shareAt({ programme: { firstTick, lastTick } }: Viewing, tick: number): number {
  return Math.min(1, (tick - firstTick) / Math.max(1, lastTick - firstTick));
}

export function Scrubber({ viewing, moments }: MomentsProps): JSX.Element {
  const track = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setWidth(contentRect.width));
    if (track.current) observer.observe(track.current);
    return (): void => observer.disconnect();
  }, []);
  // A finger would hit a mark when it meant the track, so it has the list of events instead.
  const pressed = !touchScreen.value && !compact.value;
  const shown = useMemo(() => {
    const kept: Moment[] = [];
    const gap = GAP_PIXELS[pressed ? "pressed" : "seen"] / width;
    for (const moment of moments.toSorted((one, other) => other.weight - one.weight)) {
      const share = shareAt(viewing, moment.tick);
      if (kept.every(({ tick }) => Math.abs(shareAt(viewing, tick) - share) >= gap)) kept.push(moment);
    }
    return kept.sort((one, other) => one.tick - other.tick);
  }, [moments, width, pressed]);

  return (
    <div class={pressed ? "scrubber" : "scrubber plain"}>
      <Track viewing={viewing} />
      <div ref={track} class="marks">
        {shown.map((moment) => {
          const style = { left: `${100 * shareAt(viewing, moment.tick)}%` };
          const emblem = <SeatEmblem programme={viewing.programme} seat={moment.seat} />;
          const words = `${viewing.clockAt(moment.tick)} ${moment.seat}: ${moment.text}`;
          return pressed ? (
            <button
              key={moment.tick}
              type="button"
              class="quiet mark"
              style={style}
              aria-label={words}
              onClick={({ detail, currentTarget }): void => {
                if (detail > 0) currentTarget.blur();
                viewing.goTo(moment);
              }}
            >
              {emblem}
              <span class="panel words">{words}</span>
            </button>
          ) : (
            <span key={moment.tick} class="mark" style={style}>
              {emblem}
            </span>
          );
        })}
      </div>
    </div>
  );
}

/** In whole seconds from the start, so that an arrow key moves it by one. */
function Track({ viewing }: ViewingProps): JSX.Element {
  const { ticksPerSecond, programme } = viewing;
  const { firstTick, lastTick } = programme;
  const last = Math.ceil((lastTick - firstTick) / ticksPerSecond);
  const second = useComputed(() =>
    viewing.ended.value ? last : Math.floor((viewing.tick.value - firstTick) / ticksPerSecond),
  ).value;
  return (
    <input
      type="range"
      aria-label="Time"
      aria-valuetext={`${viewing.clockAt(viewing.tick.peek())} of ${viewing.clockAt(lastTick)}`}
      min={0}
      max={last}
      value={second}
      style={{ "--played": second / Math.max(1, last) }}
      onInput={({ currentTarget }): void =>
        viewing.scrubTo(firstTick + currentTarget.valueAsNumber * ticksPerSecond)
      }
    />
  );
}
