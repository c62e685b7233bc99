import "./minimap.css";
import type { Grid } from "@formicary/protocol";
import type { OverviewFacts } from "@formicary/protocol/colony";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { compact, squat } from "../../page/device.ts";
import { Fold } from "../../page/fold.tsx";
import { Fog, type Spot, SURFACE_FOG } from "../../stage/index.ts";
import type { Play, PlayProps } from "../state/play.ts";
import { drawCamera, drawPings, drawThings } from "./draw.ts";
import { pictureOf } from "./terrain.ts";

const REDRAW_MS = 250;
/** The longer side, in CSS pixels. */
const SIDE = { corner: 136, sheet: 220 };

export function Minimap({ play }: PlayProps): JSX.Element {
  const ground = useComputed(() => play.sight.surface.value?.grids.ground).value;
  return (
    <Fold spare class="minimap" title="Map">
      {ground && <Chart play={play} ground={ground} />}
    </Fold>
  );
}

function Chart({ play, ground }: PlayProps & { ground: Grid }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const redraw = useRef<() => void>(undefined);
  const side = compact.value && !squat.value ? SIDE.sheet : SIDE.corner;
  const scale = side / Math.max(ground.width, ground.height);

  useEffect(() => {
    if (!canvas.current) return undefined;
    redraw.current = painterOf(play, canvas.current, ground, scale);
    redraw.current();
    const timer = setInterval(redraw.current, REDRAW_MS);
    return (): void => clearInterval(timer);
  }, [play, ground, scale]);

  function aim({ currentTarget, clientX, clientY }: PointerEvent): void {
    const box = (currentTarget as Element).getBoundingClientRect();
    play.lookAt({ x: (clientX - box.left) / scale - 0.5, y: (clientY - box.top) / scale - 0.5 });
    redraw.current?.();
  }

  return (
    <canvas
      ref={canvas}
      style={{ width: `${ground.width * scale}px`, height: `${ground.height * scale}px` }}
      tabIndex={0}
      aria-label="A map of the whole surface. Press a place to look there, or use the arrow keys."
      onFocus={(): void => {
        play.activeSpace.value = "surface";
      }}
      onPointerDown={(event): void => {
        event.currentTarget.setPointerCapture(event.pointerId);
        aim(event);
      }}
      onPointerMove={(event): void => {
        if (event.currentTarget.hasPointerCapture(event.pointerId)) aim(event);
      }}
    />
  );
}

/** A ping in a nest is marked at its entrance. */
function doorOf({ colonies }: OverviewFacts, nest: number): Spot | undefined {
  return colonies[nest] && { x: colonies[nest].x, y: colonies[nest].y };
}

/** What it returns does nothing while the map is hidden, or while neither the world nor the camera has moved. */
function painterOf(
  { sight, panes, pings }: Play,
  canvas: HTMLCanvasElement,
  ground: Grid,
  scale: number,
): () => void {
  const terrain = pictureOf(ground);
  const fog = new Fog(SURFACE_FOG);
  let beat = 0;
  let drawn: unknown[] = [];
  return (): void => {
    const [surface, pane, { facts }] = [sight.surface.peek(), panes.surface.peek(), sight.overview.peek()];
    const pen = canvas.getContext("2d");
    if (!surface || !pane || !pen || document.hidden || canvas.clientWidth === 0) return;
    const from = pane.stage.spotAt({ left: 0, top: 0 });
    const to = pane.stage.spotAt({ left: pane.canvas.clientWidth, top: pane.canvas.clientHeight });
    const pinged = pings
      .peek()
      .map((ping) => (ping.nest === undefined ? ping : { ...ping, ...doorOf(facts, ping.nest) }));
    if (pinged.length > 0 && !matchMedia("(prefers-reduced-motion: reduce)").matches) beat++;
    const now = [beat, pings.peek(), surface, facts, from.x, from.y, to.x, to.y, devicePixelRatio];
    if (now.every((part, place) => part === drawn[place])) return;
    drawn = now;

    // Setting a canvas's size also clears it.
    canvas.width = Math.ceil(ground.width * scale * devicePixelRatio);
    canvas.height = Math.ceil(ground.height * scale * devicePixelRatio);
    pen.drawImage(terrain, 0, 0, canvas.width, canvas.height);
    pen.scale(devicePixelRatio, devicePixelRatio);
    drawThings({ pen, scale }, surface, facts, fog);
    drawPings({ pen, scale }, pinged, beat);
    drawCamera({ pen, scale }, from, to);
  };
}
