import { Burden } from "@formicary/protocol/colony";
import type { BoardView } from "@formicary/protocol/scentbreaker";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { animate, type Instant } from "../../stage/animation.ts";
import { Build } from "../../stage/ants/anatomy.ts";
import { drawBody } from "../../stage/ants/body.ts";
import { plainCoat } from "../../stage/ants/coats.ts";
import { TURN } from "../../stage/paint/blend.ts";
import { fillOval, glow } from "../../stage/paint/pen.ts";

const COAT = plainCoat("#4a58a8", "#2f3a7a");
/** Tickle her this often, and she dances. */
const TICKLES = 5;
const DANCE_SECONDS = 3;

interface Mood {
  state: BoardView["state"];
  /** How far she has stood aside, from 0 to 1. */
  aside: number;
  tickles: number;
  dancing: number;
}

/** The ant at the door. She stands aside for the right scent, and bristles at an intruder. */
export function Guard({ state }: Pick<Mood, "state">): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const mood = useRef<Mood>({ state, aside: 0, tickles: 0, dancing: 0 }).current;
  mood.state = state;
  useLayoutEffect(
    () =>
      canvas.current
        ? animate(canvas.current, { resize: () => undefined, draw: (instant) => draw(instant, mood) })
        : undefined,
    [],
  );
  function tickle(): void {
    if (++mood.tickles % TICKLES === 0) mood.dancing = DANCE_SECONDS;
  }
  return <canvas ref={canvas} class="guard" role="img" aria-label="The guard" onPointerDown={tickle} />;
}

function draw({ pen, idleSeconds, elapsed }: Instant, mood: Mood): void {
  const { width } = pen.canvas;
  mood.aside += (Number(mood.state === "cracked") - mood.aside) * Math.min(1, elapsed * 3);
  mood.dancing = Math.max(0, mood.dancing - elapsed);
  pen.setTransform(width, 0, 0, width, width / 2, width / 2);
  const door = glow(pen, 0, -0.3, 0.9, [
    [0, "#140b06"],
    [0.26, "#24130a"],
    [0.3, "#e2b074"],
    [0.55, "#c4955a"],
    [1, "#a87c48"],
  ]);
  fillOval(pen, door, 0, 0, 1, 1);

  const fidget = mood.state === "failed" ? 14 : 1.2;
  const sway = Math.sin(idleSeconds * fidget) * 0.1;
  pen.translate(mood.aside * 0.24, 0.02 + mood.aside * 0.1);
  pen.rotate(TURN / 4 + sway + mood.aside * 0.7 + (mood.dancing / DANCE_SECONDS) * TURN * 2);
  pen.scale(0.66, 0.66);
  fillOval(pen, "#24120838", 0.02, -0.05, 0.48, 0.2);
  const stride = mood.dancing > 0 ? mood.dancing * 5 : sway;
  drawBody(pen, COAT, Build.Warrior, mood.dancing > 0 ? Burden.Fruit : Burden.None, stride);
}
