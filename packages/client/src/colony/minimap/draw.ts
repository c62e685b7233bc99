import type { Crowd } from "@formicary/protocol";
import {
  amountOfPileLook,
  colonyOfLook,
  kindOfPileLook,
  type OverviewFacts,
  type SurfaceView,
} from "@formicary/protocol/colony";
import { type Fog, playerStyle, type Spot } from "../../stage/index.ts";

/** More would only darken pixels that are taken already. */
const MOST_ANTS = 3000;
const UNKNOWN = -1;
const INK = "#17120e";
const PAPER = "#f4ecdf";
const DANGER = "#ff6a4d";
const PING = "#8ff0ff";
const LARGE_PILE = 700;

interface Sketch {
  pen: CanvasRenderingContext2D;
  /** CSS pixels to a cell. */
  scale: number;
}

/** Everything that stands on the ground. Each kind has a shape of its own. */
export function drawThings(
  sketch: Sketch,
  { crowds, grids }: SurfaceView,
  facts: OverviewFacts,
  fog: Fog,
): void {
  const { pen, scale } = sketch;
  pen.lineJoin = "round";
  drawPiles(sketch, crowds.piles);
  pen.save();
  pen.scale(scale, scale);
  pen.globalAlpha = 0.85;
  fog.take(grids.sight);
  const box = { left: 0, top: 0, right: grids.ground.width, bottom: grids.ground.height };
  // The map is redrawn too seldom for easing to show, and its land is as dark as night.
  fog.draw({ pen, box, elapsed: Number.POSITIVE_INFINITY }, 1);
  pen.restore();
  drawAnts(sketch, crowds.ants, facts);
  const { count, x, y } = crowds.creatures;
  const crosses = Array.from({ length: count }, (_, place) => ({ x: x[place], y: y[place] }));
  drawShapes(sketch, crosses, "M-2-2L2 2M2-2L-2 2", PAPER);

  const colonies = Object.values(facts.colonies);
  const onSurface = ({ nest }: { nest?: number }): boolean => nest === undefined;
  const flags = colonies.flatMap(({ figures }) => Object.values(figures?.flags ?? {}));
  drawShapes(sketch, flags.filter(onSurface), "M0 0V-8L5-6L0-4", "#f0b24b");
  const alarms = colonies.flatMap(({ figures }) => figures?.alarms ?? []);
  drawShapes(sketch, alarms.filter(onSurface), "M5 0a5 5 0 1 0 0 .01", DANGER);
  const wave = facts.goal.survival?.next;
  if (wave) drawShapes(sketch, [wave], "M8 0a8 8 0 1 0 0 .01M4 0a4 4 0 1 0 0 .01", DANGER);

  pen.font = "11px system-ui";
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.lineWidth = 2.5;
  pen.strokeStyle = INK;
  for (const colony of colonies) {
    const { colour, marking } = playerStyle(colony.player);
    const at = [(colony.x + 0.5) * sketch.scale, (colony.y + 0.5) * sketch.scale] as const;
    pen.globalAlpha = colony.queenAlive ? 1 : 0.4;
    pen.fillStyle = colour;
    pen.strokeText(marking, ...at);
    pen.fillText(marking, ...at);
  }
  pen.globalAlpha = 1;
}

/** `beat` counts redrawings, so that the rings spread. */
export function drawPings(sketch: Sketch, pings: readonly (Spot & { name: string })[], beat: number): void {
  const { pen, scale } = sketch;
  const radius = 5 + (beat % 4) * 2;
  drawShapes(sketch, pings, `M2 0a2 2 0 1 0 0 .01M${radius} 0a${radius} ${radius} 0 1 0 0 .01`, PING);
  const width = pen.canvas.clientWidth;
  pen.font = "600 10px Inter, system-ui";
  pen.lineWidth = 3;
  pen.strokeStyle = INK;
  pen.fillStyle = PING;
  for (const { x, y, name } of pings) {
    const half = Math.min(pen.measureText(name).width, width) / 2;
    const left = Math.max(half, Math.min(width - half, x * scale));
    const top = y * scale + (y * scale < 24 ? 17 : -15);
    pen.strokeText(name, left, top, width);
    pen.fillText(name, left, top, width);
  }
}

export function drawCamera({ pen, scale }: Sketch, from: Spot, to: Spot): void {
  pen.strokeStyle = PAPER;
  pen.lineWidth = 1;
  pen.strokeRect(from.x * scale, from.y * scale, (to.x - from.x) * scale, (to.y - from.y) * scale);
}

function drawPiles({ pen, scale }: Sketch, { count, x, y, look }: Crowd): void {
  for (let place = 0; place < count; place++) {
    // A large world has thousands of piles, which must not hide it.
    const radius = Math.min(1, scale) * (amountOfPileLook(look[place]) >= LARGE_PILE ? 2.6 : 1.6);
    pen.fillStyle = kindOfPileLook(look[place]) === "fruit" ? "#f2587c" : "#f2cf4d";
    pen.beginPath();
    pen.arc((x[place] + 0.5) * scale, (y[place] + 0.5) * scale, radius, 0, 2 * Math.PI);
    pen.fill();
  }
}

function drawAnts({ pen, scale }: Sketch, { count, x, y, look }: Crowd, { colonies }: OverviewFacts): void {
  const stride = Math.ceil(count / MOST_ANTS);
  let painting: number | undefined;
  for (let place = 0; place < count; place += stride) {
    const player = colonies[colonyOfLook(look[place])]?.player ?? UNKNOWN;
    if (player !== painting) pen.fillStyle = player === UNKNOWN ? PAPER : playerStyle(player).colour;
    painting = player;
    pen.fillRect(x[place] * scale, y[place] * scale, 1.5, 1.5);
  }
}

/** `outline` is an SVG path in pixels, round the origin. */
function drawShapes({ pen, scale }: Sketch, spots: readonly Spot[], outline: string, colour: string): void {
  const [shape, all] = [new Path2D(outline), new Path2D()];
  for (const { x, y } of spots) all.addPath(shape, { e: (x + 0.5) * scale, f: (y + 0.5) * scale });
  pen.lineCap = "round";
  pen.strokeStyle = INK;
  pen.lineWidth = 3;
  pen.stroke(all);
  pen.strokeStyle = colour;
  pen.lineWidth = 1.3;
  pen.stroke(all);
}
