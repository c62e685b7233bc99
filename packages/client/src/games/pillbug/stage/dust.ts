import { BRICK_HEIGHT, BRICK_WIDTH } from "@formicary/protocol/pillbug";
import { TURN } from "../../../stage/paint/blend.ts";
import { fillOval, type Pen } from "../../../stage/paint/pen.ts";
import { tintOf } from "./bricks.ts";

const MOST_MOTES = 600;
const GRAVITY = 15_000;

interface Mote {
  kind: "clod" | "puff" | "spark";
  colour: string;
  x: number;
  y: number;
  /** Units a second. */
  vx: number;
  vy: number;
  size: number;
  seconds: number;
  age: number;
}

const spread = (reach: number): number => (Math.random() * 2 - 1) * reach;

/** All that flies about and means nothing: the ball's trail, and crumbling earth. */
export class Dust {
  private motes: Mote[] = [];

  /** From a brick's middle. */
  crumble(x: number, y: number, colour: number): void {
    for (let piece = 0; piece < 22; piece++) {
      const [across, down] = [spread(BRICK_WIDTH * 0.42), spread(BRICK_HEIGHT * 0.36)];
      const isPuff = piece < 4;
      this.add({
        kind: isPuff ? "puff" : "clod",
        colour: tintOf(colour, isPuff ? 0.35 : spread(0.3) - 0.08),
        x: x + across,
        y: y + down,
        vx: across * 2.6 + spread(400),
        vy: isPuff ? 300 : down * 4 - 600 + spread(700),
        size: isPuff ? 300 : 28 + Math.random() ** 2.5 * 120,
        seconds: 0.8 + spread(0.3),
      });
    }
  }

  spark(x: number, y: number, colour: string, speed: number): void {
    const flight = { x: x + spread(90), y: y + spread(90), vx: spread(speed), vy: spread(speed) };
    this.add({ kind: "spark", colour, ...flight, size: 55 + spread(35), seconds: 0.55 + spread(0.2) });
  }

  draw(pen: Pen, elapsed: number): void {
    this.motes = this.motes.filter((mote) => mote.age + elapsed < mote.seconds);
    for (const mote of this.motes) {
      mote.age += elapsed;
      if (mote.kind === "clod") mote.vy += GRAVITY * elapsed;
      mote.x += mote.vx * elapsed;
      mote.y += mote.vy * elapsed;
      const { kind, colour, x, y, size } = mote;
      const left = 1 - mote.age / mote.seconds;
      pen.globalAlpha = { clod: Math.min(1, left * 3), puff: left * left * 0.2, spark: left * 0.8 }[kind];
      if (kind === "clod") drawClod(pen, mote);
      else {
        const radius = size * (kind === "puff" ? 2 - left : 0.3 + left * 0.7);
        fillOval(pen, colour, x, y, radius, radius);
      }
    }
    pen.globalAlpha = 1;
  }

  private add(mote: Omit<Mote, "age">): void {
    if (this.motes.length < MOST_MOTES) this.motes.push({ ...mote, age: 0 });
  }
}

function drawClod(pen: Pen, { colour, x, y, vx, size, age }: Mote): void {
  pen.beginPath();
  for (let corner = 0; corner < 5; corner++) {
    const angle = (corner / 5) * TURN + size + age * vx * 0.008;
    const reach = size * (corner % 2 === 0 ? 1.1 : 0.75);
    pen.lineTo(x + Math.cos(angle) * reach, y + Math.sin(angle) * reach);
  }
  pen.fillStyle = colour;
  pen.fill();
}
