// What the benchmarks run inside a page, as `probe`.
import { Burden } from "@formicary/protocol/colony";
import { Build } from "../src/stage/ants/anatomy.ts";
import { BODY_REACH, drawBody } from "../src/stage/ants/body.ts";
import { loneCoat } from "../src/stage/ants/coats.ts";
import { blankPen } from "../src/stage/paint/pen.ts";
import type { Frames, Herd } from "./shapes.ts";

const WORKER_CELLS = 1.65;

const views = (): HTMLCanvasElement[] => [...document.querySelectorAll<HTMLCanvasElement>(".pane > canvas")];
const counted = (what: "ants" | "walking"): number =>
  views().reduce((total, { dataset }) => total + Number(dataset[what] ?? 0), 0);
const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

export async function watchFrames(seconds: number, draw?: () => void): Promise<Frames> {
  const frames: Frames = { gaps: [], ants: [], walking: [] };
  const began = await nextFrame();
  for (let last = began; last - began < seconds * 1000; ) {
    draw?.();
    const now = await nextFrame();
    frames.gaps.push(now - last);
    frames.ants.push(counted("ants"));
    frames.walking.push(counted("walking"));
    last = now;
  }
  return frames;
}

/** Milliseconds from the start of the visit until a picture of walking ants has been drawn. */
export async function untilAntsWalk(): Promise<number> {
  while (counted("walking") === 0) await nextFrame();
  await nextFrame();
  return performance.now();
}

/** Turns the wheel over each view until all of it shows. */
export function zoomOut(): void {
  for (const view of views()) {
    for (let turns = 0; turns < 20; turns++)
      view.dispatchEvent(new WheelEvent("wheel", { bubbles: true, deltaY: 200 }));
  }
}

/** The usual way to draw ants: a turned copy of a picture for each. They stand still, on no ground. */
export function drawRotated(herds: readonly Herd[], seconds: number): Promise<Frames> {
  const pen = blankPen(innerWidth, innerHeight, false);
  document.body.append(pen.canvas);
  const pictures = herds.map(({ scale }) => pictureOfAnt(WORKER_CELLS * scale));
  return watchFrames(seconds, () => {
    pen.reset();
    herds.forEach(({ left, scale, x, y }, place) => {
      const picture = pictures[place];
      for (let ant = 0; ant < x.length; ant++) {
        const [cos, sin] = [Math.cos(ant), Math.sin(ant)];
        pen.setTransform(cos, sin, -sin, cos, left + x[ant] * scale, y[ant] * scale);
        pen.drawImage(picture, -picture.width / 2, -picture.height / 2);
      }
    });
  });
}

function pictureOfAnt(length: number): HTMLCanvasElement {
  const side = Math.ceil(length * BODY_REACH * 2);
  const pen = blankPen(side, side);
  pen.setTransform(length, 0, 0, length, side / 2, side / 2);
  drawBody(pen, loneCoat(true), Build.Worker, Burden.None, 0);
  return pen.canvas;
}
