import "./random-map.css";
import {
  checkMap,
  drawSurface,
  generateMap,
  goalOf,
  MAP_STYLES,
  type MapStyle,
  writeMap,
} from "@formicary/mapkit";
import { LIMITS } from "@formicary/protocol";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { counted } from "../page/numbers.ts";
import { Picker } from "../page/setting.tsx";

const PREVIEW_PIXELS = 400;
const STYLE_NAMES: Record<MapStyle, string> = {
  meadow: "Meadow",
  maze: "Maze",
  islands: "Islands",
  desert: "Desert",
};

export interface RandomMapProps {
  fewestPlayers: number;
  /** As typed. Without it, each map has a new one. */
  seed?: number;
  onPlay(title: string, mapText: string): void;
}

const newSeed = (): number => Math.floor(Math.random() * 1_000_000);

/** Generates maps to choose from. It is loaded on demand, to keep the generator out of a first visit. */
export function RandomMap({ fewestPlayers, seed: typedSeed, onPlay }: RandomMapProps): JSX.Element {
  const [style, setStyle] = useState<MapStyle>("meadow");
  const [wantedPlayers, setPlayers] = useState(1);
  const [seed, setSeed] = useState(newSeed);
  useEffect(() => setSeed((old) => typedSeed ?? old), [typedSeed]);
  const players = Math.max(wantedPlayers, fewestPlayers);
  const { map } = useMemo(() => checkMap(generateMap({ players, seed, style })), [players, seed, style]);

  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (!map || !canvas.current) return;
    const { width, height, pixels } = drawSurface(map, PREVIEW_PIXELS);
    Object.assign(canvas.current, { width, height })
      .getContext("2d")
      ?.putImageData(new ImageData(pixels, width), 0, 0);
  }, [map]);

  return (
    <section class="random-map" aria-label="A random map">
      <canvas ref={canvas} role="img" aria-label={map?.name} />
      <div>
        <fieldset class="row" aria-label="Style">
          {MAP_STYLES.map((each) => (
            <button
              key={each}
              type="button"
              aria-pressed={each === style}
              onClick={(): void => setStyle(each)}
            >
              {STYLE_NAMES[each]}
            </button>
          ))}
          <Picker<number>
            label="Players"
            value={players}
            values={Array.from(
              { length: LIMITS.players - fewestPlayers + 1 },
              (_, more) => fewestPlayers + more,
            )}
            nameOf={(count): string => counted(count, "player")}
            onSet={setPlayers}
          />
        </fieldset>
        {map && (
          <>
            <b>{map.name}</b>
            <p class="soft">{map.description}</p>
            <small>
              {goalOf(map)} · {map.surface.width} × {map.surface.height} · seed {seed}
            </small>
            <div class="row">
              <button type="button" onClick={(): void => setSeed(newSeed())}>
                Another
              </button>
              <button type="button" class="primary" onClick={(): void => onPlay(map.name, writeMap(map))}>
                Play this map
              </button>
            </div>
          </>
        )}
      </div>
    </section>
  );
}
