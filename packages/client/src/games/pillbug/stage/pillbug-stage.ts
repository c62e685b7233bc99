import {
  BALL_RADIUS,
  BRICK_HEIGHT,
  BRICK_WIDTH,
  type Court,
  floorOf,
  isOnLeaf,
  LEAF_SPEED,
  launch,
  wavesSoFar,
} from "@formicary/protocol/pillbug";
import { animate, type Instant } from "../../../stage/animation.ts";
import { clamp } from "../../../stage/paint/blend.ts";
import type { Pen } from "../../../stage/paint/pen.ts";
import { sound } from "../../shell/sound.tsx";
import type { Outlook } from "../forecast.ts";
import { drawBall, drawHeading } from "./ball.ts";
import { drawBearers } from "./bearers.ts";
import { Bricks } from "./bricks.ts";
import { Cavern } from "./cavern.ts";
import { Dust } from "./dust.ts";

/** The ball leaves a spark each time that it has gone this far. */
const SPARK_SPACING = 50;
/** A longer leap than this between two pictures is a seek, and raises no dust. */
const LONGEST_FLOW_TICKS = 20;
const PUSHING_SECONDS = 0.25;

interface Picture {
  court: Court;
  leaf: number;
  x: number;
  y: number;
}

export class PillbugStage {
  readonly stop: () => void;
  private readonly cavern = new Cavern();
  private readonly bricks = new Bricks();
  private readonly dust = new Dust();
  private last?: Picture;
  private spin = 0;
  private facing = 1;
  private dip = 0;
  private lift = 0;

  constructor(canvas: HTMLCanvasElement, look: (elapsed: number) => Outlook) {
    this.stop = animate(canvas, {
      resize: (width, height) => this.cavern.resize(width, height),
      draw: (instant) => this.draw(instant, pictureOf(look(instant.elapsed))),
    });
  }

  /** The court's x under a CSS pixel. */
  xAt(left: number): number {
    return this.cavern.xAt(left);
  }

  private draw(instant: Instant, picture: Picture): void {
    const { pen, elapsed, idleSeconds } = instant;
    const { court, leaf, x, y } = picture;
    this.dip *= Math.exp(-elapsed * 11);
    this.lift = Math.max(0, this.lift - elapsed / PUSHING_SECONDS);
    const isFlowing = this.last && Math.abs(court.ticks - this.last.court.ticks) <= LONGEST_FLOW_TICKS;
    if (this.last && isFlowing) {
      this.move(this.last, picture);
      this.sound(this.last, picture);
      if (idleSeconds > 0) this.raiseDust(this.last, picture);
    }
    this.last = picture;

    this.cavern.draw(instant, court);
    this.bricks.draw(pen, court, this.lift);
    this.dust.draw(pen, elapsed);
    const { facing, dip } = this;
    const isSegmented = court.ruleset === "standard";
    drawBearers(pen, { x: leaf, y: floorOf(court), width: court.leafWidth, isSegmented, facing, dip });
    if (court.rest !== 0 && court.status === "playing") drawIntent(pen, picture);
    pen.globalAlpha = clamp(1 - (y - floorOf(court) - 700) / 800, 0, 1);
    drawBall(pen, x, y, this.spin);
    pen.globalAlpha = 1;
  }

  private move(last: Picture, now: Picture): void {
    if (Math.abs(now.leaf - last.leaf) > 12) this.facing = Math.sign(now.leaf - last.leaf);
    if (!isOnLeaf(now.court)) this.spin += (now.x - last.x) / (BALL_RADIUS * 2.5);
    if (wavesSoFar(now.court) > wavesSoFar(last.court)) this.lift = 1;
    if (hasBounced(last, now)) this.dip = 130;
  }

  /** The picture is ahead of the server's frames, so it is the picture that is heard. */
  private sound(last: Picture, now: Picture): void {
    if (wavesSoFar(now.court) > wavesSoFar(last.court)) sound("horn");
    if (now.court.score > last.court.score) sound("thud");
    if (hasBounced(last, now)) sound("tick");
  }

  private raiseDust(last: Picture, now: Picture): void {
    const { columns, rows, bricks } = now.court;
    const pushed = (wavesSoFar(now.court) - wavesSoFar(last.court)) * columns;
    for (let slot = 0; slot < columns * rows; slot++) {
      const colour = last.court.bricks[slot - pushed];
      if (!colour || bricks[slot] !== 0) continue;
      const [column, row] = [slot % columns, Math.floor(slot / columns)];
      this.dust.crumble((column + 0.5) * BRICK_WIDTH, (row + 0.5) * BRICK_HEIGHT, colour);
    }
    if (now.court.rest !== 0) return;
    const sparks = Math.min(30, Math.ceil(Math.hypot(now.x - last.x, now.y - last.y) / SPARK_SPACING));
    for (let spark = 1; spark <= sparks; spark++) {
      const [x, y] = [between(last.x, now.x, spark / sparks), between(last.y, now.y, spark / sparks)];
      this.dust.spark(x, y, spark % 2 === 0 ? "#ffe9b8" : "#f0b24b", 260);
    }
    if (!hasBounced(last, now)) return;
    for (let fleck = 0; fleck < 10; fleck++) this.dust.spark(now.x, floorOf(now.court), "#b5e061", 1900);
  }
}

function between(from: number, to: number, along: number): number {
  return from + (to - from) * along;
}

function pictureOf({ before, after, along }: Outlook): Picture {
  // The leaf goes as far towards its aim as it could have by now, which is sooner than an even glide.
  const leaf = before.leaf + clamp(after.leaf - before.leaf, -LEAF_SPEED * along, LEAF_SPEED * along);
  const x = isOnLeaf(after) ? leaf : between(before.ball.x, after.ball.x, along);
  return { court: before, leaf, x, y: between(before.ball.y, after.ball.y, along) };
}

function hasBounced({ court: earlier }: Picture, { court }: Picture): boolean {
  return earlier.ball.vy > 0 && court.ball.vy < 0 && court.ball.y > floorOf(court) - 3 * BRICK_HEIGHT;
}

function drawIntent(pen: Pen, { court, x, y }: Picture): void {
  const served = { ...court, ball: { ...court.ball } };
  if (isOnLeaf(served)) launch(served);
  drawHeading(pen, x, y, served.ball.vx, served.ball.vy);
}
